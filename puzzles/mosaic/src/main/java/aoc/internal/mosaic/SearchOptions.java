package aoc.internal.mosaic;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Registry;
import aoc.internal.mosaic.engine.SatEngine;
import aoc.internal.mosaic.rules.Design;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that calls an engine. */
final class SearchOptions {
  private static final int MAX_THREADS = 256;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "local, backtrack, sat, or a plugin's engine.")
  private @Nullable String engine;

  @Option(names = "--seed", paramLabel = "N", description = "The first seed (default: 1).")
  private long seed = 1;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description = "Race N searches (default: 1, where a seed always gives the same grid).")
  private int threads = 1;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "The time for each search, or 0 for no limit.")
  private @Nullable Double timeout;

  @Option(
      names = "--solver",
      paramLabel = "NAME",
      description =
          "For sat: sat4j, cadical, cryptominisat5 or kissat (default: an installed one).")
  private @Nullable String solver;

  static Registry<MosaicEngine> installed(Context context) {
    return new Registry<>(context.services(MosaicEngine.class), MosaicEngine::name, context.err());
  }

  Job job(Design design) {
    if (solver != null && engine != null && !engine.equals("sat")) {
      throw new BadInputException("--solver is for --engine sat, not " + engine);
    }
    Job job =
        Job.of(design.rules())
            .withSeed(seed)
            .withThreads(Bounds.within("--threads", threads, 1, MAX_THREADS));
    return solver == null ? job : job.withSetting(SatEngine.SOLVER, solver);
  }

  double seconds(double otherwise) {
    return timeout == null ? otherwise : Bounds.timeLimit("--timeout", timeout);
  }

  /** The engine that the user named, or else those of the defaults that will take the job. */
  List<MosaicEngine> engines(Context context, Job job, String... defaults) {
    String named = engine == null && solver != null ? "sat" : engine;
    List<String> names = named == null ? List.of(defaults) : List.of(named);
    List<MosaicEngine> wanted = names.stream().map(installed(context)::named).toList();
    Optional<String> refusal = wanted.get(0).refusal(job);
    if (refusal.isPresent()) {
      throw new BadInputException("the engine '" + names.get(0) + "' declines: " + refusal.get());
    }
    return wanted.stream().filter(each -> each.refusal(job).isEmpty()).toList();
  }
}
