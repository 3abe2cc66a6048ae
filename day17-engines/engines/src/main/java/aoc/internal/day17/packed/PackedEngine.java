package aoc.internal.day17.packed;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import com.google.auto.service.AutoService;
import java.util.Optional;

/** The puzzle's own rule in 2, 3 or 4 dimensions, on {@link Bitboards}. */
@AutoService(CubeEngine.class)
public final class PackedEngine extends BundledEngine {
  @Override
  public String id() {
    return "packed";
  }

  @Override
  protected double patienceSeconds() {
    return 1800;
  }

  @Override
  public Cost cost(Job job) {
    double words = words(job);
    return new Cost(5e-9 * words * job.cycles(), 8 * 4 * words);
  }

  @Override
  public Optional<String> refusal(Job job) {
    if (job.dimensions() > 4) {
      return Optional.of("it runs at most 4 dimensions");
    }
    if (!job.rule().equals(Rule.CONWAY)) {
      return Optional.of("it runs only the rule " + Rule.CONWAY);
    }
    if (3 * words(job) > MAX_ARRAY || Cost.box(job) > MAX_ARRAY / 2.0) {
      return Optional.of(
          "the box around " + job.cycles() + " cycles has more cubes than its arrays hold");
    }
    return super.refusal(job);
  }

  private static double words(Job job) {
    return (Cost.box(job) / Long.SIZE + 1) * Cost.slices(job, job.cycles() + 2);
  }

  @Override
  public Result run(Job job, Progress progress) {
    Bitboards boards = new Bitboards(job);
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      progress.update(cycle, job.cycles());
      boards.cycle();
    }
    return boards.result();
  }
}
