package aoc.internal.day17;

import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.internal.day17.cost.BundledEngine;
import java.util.List;
import java.util.ServiceLoader;

/** The engines on the class path. */
final class Bundled {
  static final List<CubeEngine> ENGINES =
      ServiceLoader.load(CubeEngine.class).stream().map(ServiceLoader.Provider::get).toList();

  private Bundled() {}

  static CubeEngine named(String id) {
    return ENGINES.stream().filter(engine -> engine.id().equals(id)).findFirst().orElseThrow();
  }

  /** The engines that accept a job and expect to finish it in time. */
  static List<CubeEngine> within(double seconds, Job job) {
    return ENGINES.stream()
        .filter(engine -> engine.refusal(job).isEmpty())
        .filter(
            engine ->
                engine instanceof BundledEngine bundled && bundled.cost(job).seconds() <= seconds)
        .toList();
  }
}
