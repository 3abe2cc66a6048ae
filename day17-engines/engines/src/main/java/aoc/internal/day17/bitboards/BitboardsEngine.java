package aoc.internal.day17.bitboards;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Seed;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import aoc.internal.day17.cost.Pace;
import aoc.internal.day17.cost.SharedPace;
import com.google.auto.service.AutoService;
import java.util.Optional;

/**
 * Any rule in any dimension, on one bitboard for each slice coset. A <i>board</i> holds the whole
 * (x, y) plane of a slice, one bit to a cube, so that one vector instruction works on hundreds.
 *
 * <p>The idea that this engine adds is in {@link Sweep}: a box sum is one three-term sum for each
 * axis, even on cosets, so no weight is ever needed. {@link Adder} adds boards, {@link Circuit}
 * applies the rule, and {@link Slices} is the table that holds them.
 */
@AutoService(CubeEngine.class)
public final class BitboardsEngine extends BundledEngine {
  /** The sweep recurses once for each dimension. */
  private static final int MAX_DIMENSIONS = 100;

  /** The boards are cut to fit the pattern this often. Between two cuts they keep their shape. */
  private static final int CYCLES_PER_FRAME = 16;

  @Override
  public String id() {
    return "bitboards";
  }

  @Override
  protected double patienceSeconds() {
    return 1800;
  }

  @Override
  public Cost cost(Job job) {
    double slices = Cost.slices(job, job.cycles());
    double words = Cost.box(job) / Integer.SIZE + 16;
    // Counts of more than three digits are added in several passes.
    int digits = Circuit.digits(job.rule());
    double nanosPerWord = digits == 3 ? 3.3 : 1.7 * digits;
    double nanosInTables = 60 * Math.pow(job.extraDimensions(), 1.3) + 300;
    // A slice meets more sums on its way when the cycles are few for the dimension.
    double overlap = 1 + 2.0 * job.extraDimensions() / (job.extraDimensions() + job.cycles() + 1);
    Cost warm =
        Cost.ofLastCycle(
            job,
            slices * (words * nanosPerWord + overlap * nanosInTables),
            (slices * overlap * digits + 20.0 * digits) * (Integer.BYTES * words + 60));
    // Until the JIT has made vector code, the engine is several times slower.
    return new Cost(warm.seconds() + Math.min(4 * warm.seconds(), 0.5), warm.bytes());
  }

  @Override
  public Optional<String> refusal(Job job) {
    if (job.dimensions() > MAX_DIMENSIONS) {
      return Optional.of("it runs at most " + MAX_DIMENSIONS + " dimensions");
    }
    if (Cost.box(job) / Integer.SIZE > MAX_ARRAY / 2.0) {
      return Optional.of(
          "the box around " + job.cycles() + " cycles has more cubes than its arrays hold");
    }
    return super.refusal(job);
  }

  @Override
  public Result run(Job job, Progress progress) {
    Seed seed = job.seed();
    Pace pace = new Pace(progress, job.cycles());
    Circuit circuit = new Circuit(job.rule());
    Frame frame = Frame.around(seed.width(), seed.height(), 0);
    Slices active =
        seed.population() == 0 ? null : Slices.origin(frame.draw(seed), job.extraDimensions());
    for (int left = job.cycles(); left > 0 && active != null; ) {
      // The odd cycles go first, so that the last and largest frame has no room to spare.
      int margin = (left - 1) % CYCLES_PER_FRAME + 1;
      Frame old = frame;
      Frame.Box box = old.bounds(active);
      Frame wider = Frame.around(box.width(), box.height(), margin);
      active = active.mapBoards(board -> old.move(board, box, wider));
      frame = wider;
      Spares spares = new Spares(frame.words());
      for (int cycle = 1; cycle <= margin && active != null; cycle++, left--) {
        try (SharedPace steps = new SharedPace(pace, active.size)) {
          active = new Sweep(frame.reach(cycle), circuit, spares, steps).cycle(active);
        }
      }
    }
    return Census.of(active);
  }
}
