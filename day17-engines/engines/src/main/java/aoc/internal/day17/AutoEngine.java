package aoc.internal.day17;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.alldims.AllDimsEngine;
import aoc.internal.day17.bitboards.BitboardsEngine;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cubes.DenseEngine;
import aoc.internal.day17.packed.PackedEngine;
import aoc.internal.day17.slices.FlowEngine;
import aoc.internal.day17.slices.StackCacheEngine;
import com.google.auto.service.AutoService;
import java.util.Optional;

/** Hands a job to the bundled engine that accepts it and expects to be the fastest. */
@AutoService(CubeEngine.class)
public final class AutoEngine implements CubeEngine {
  /** Below this estimate, comparing would take longer than it could save. */
  private static final double NEGLIGIBLE_SECONDS = 1e-4;

  /**
   * Each engine left out is never faster than one of these. They are made one at a time, so that
   * the puzzle's own parts load no other's classes.
   */
  private enum Candidate {
    PACKED,
    ALL_DIMS,
    BITBOARDS,
    STACK_CACHE,
    FLOW,
    DENSE;

    BundledEngine engine() {
      return switch (this) {
        case PACKED -> new PackedEngine();
        case ALL_DIMS -> new AllDimsEngine();
        case BITBOARDS -> new BitboardsEngine();
        case STACK_CACHE -> new StackCacheEngine();
        case FLOW -> new FlowEngine();
        case DENSE -> new DenseEngine();
      };
    }
  }

  @Override
  public String id() {
    return "auto";
  }

  /** The engine that would run the job, or empty if they all decline. */
  public Optional<CubeEngine> choose(Job job) {
    BundledEngine best = null;
    double least = Double.POSITIVE_INFINITY;
    for (Candidate candidate : Candidate.values()) {
      if (least <= NEGLIGIBLE_SECONDS) {
        break;
      }
      BundledEngine engine = candidate.engine();
      if (engine.refusal(job).isEmpty()) {
        double seconds = engine.cost(job).seconds();
        if (seconds < least) {
          best = engine;
          least = seconds;
        }
      }
    }
    return Optional.ofNullable(best);
  }

  @Override
  public Optional<String> refusal(Job job) {
    if (choose(job).isPresent()) {
      return Optional.empty();
    }
    CubeEngine nearest = job.dimensions() <= 12 ? new BitboardsEngine() : new AllDimsEngine();
    return Optional.of(
        "no bundled engine accepts it ("
            + nearest.id()
            + ": "
            + nearest.refusal(job).orElseThrow()
            + ")");
  }

  @Override
  public Result run(Job job, Progress progress) {
    return choose(job).orElseThrow().run(job, progress);
  }
}
