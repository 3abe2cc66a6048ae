package aoc.internal.day17.slices;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.internal.day17.cost.Cost;
import aoc.internal.day17.cost.Pace;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * Gets the weights from flows between bins (see {@link Flows}) instead of a table over 3^k moves,
 * and numbers the slice cosets densely, so that the counts are one array.
 *
 * <p>Each neighbour adds 2 and an active cube adds 1 to itself. One number then holds both the
 * state and the count, and the rule needs no second look-up.
 */
@AutoService(CubeEngine.class)
public final class FlowEngine extends SliceEngine {
  @Override
  public String id() {
    return "flow";
  }

  @Override
  public Cost cost(Job job) {
    double nanos =
        Cost.area(job) * stackSize(job) * (300 + 15 * neighbours(job))
            + cosets(job) * job.dimensions();
    return Cost.ofLastCycle(job, nanos + weighingNanos(job), 4 * cosets(job));
  }

  @Override
  public Optional<String> refusal(Job job) {
    return cosets(job) > MAX_ARRAY
        ? Optional.of(
            job.cycles()
                + " cycles in "
                + job.dimensions()
                + " dimensions reach more cosets than an array holds")
        : super.refusal(job);
  }

  private static double cosets(Job job) {
    return Cost.box(job) * Cost.slices(job, job.cycles());
  }

  @Override
  public Result run(Job job, Progress progress) {
    Space space = new Space(job);
    Pace pace = new Pace(progress, job.cycles());
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      space.cycle(pace);
    }
    return space.result();
  }

  /** Coset number {@code position * slices + slice}, for every position in the final box. */
  private static final class Space implements Flows.Sink {
    private final SliceIndex index;
    private final Flows flows;
    private final Rule rule;
    private final int slices;
    private final int width;
    private final int crowded;
    private final short[] scores;
    private final BitSet active = new BitSet();

    /** Where the stacks around the coset being spread begin. */
    private final int[] square = new int[9];

    Space(Job job) {
      index = new SliceIndex(job.extraDimensions(), job.cycles());
      rule = job.rule();
      int cap = rule.largestCount() + 2;
      flows = new Flows(index, cap, this);
      crowded = 2 * cap;
      slices = index.size();
      int margin = job.cycles();
      width = job.seed().width() + 2 * margin;
      scores = new short[width * (job.seed().height() + 2 * margin) * slices];
      for (int y = 0; y < job.seed().height(); y++) {
        for (int x = 0; x < job.seed().width(); x++) {
          active.set(((y + margin) * width + x + margin) * slices, job.seed().isActive(x, y));
        }
      }
    }

    void cycle(Pace pace) {
      pace.beginCycle(active.cardinality());
      // The flows count a cube as its own neighbour, for 2; this makes that 1.
      active.stream().forEach(coset -> scores[coset] = -1);
      for (int coset = active.nextSetBit(0); coset >= 0; coset = active.nextSetBit(coset + 1)) {
        for (int i = 0; i < square.length; i++) {
          square[i] = (coset / slices + (i / 3 - 1) * width + i % 3 - 1) * slices;
        }
        flows.from(coset % slices);
        pace.step();
      }
      active.clear();
      for (int coset = 0; coset < scores.length; coset++) {
        int score = scores[coset];
        if (score > 0 && score < crowded && rule.next(score % 2 == 1, score / 2)) {
          active.set(coset);
        }
      }
      Arrays.fill(scores, (short) 0);
    }

    @Override
    public void add(int slice, int weight) {
      for (int stack : square) {
        scores[stack + slice] = (short) Math.min(scores[stack + slice] + 2 * weight, crowded);
      }
    }

    @Override
    public void crowd(int first, int last) {
      for (int stack : square) {
        Arrays.fill(scores, stack + first, stack + last + 1, (short) crowded);
      }
    }

    Result result() {
      Map<Integer, Long> occurrences = new HashMap<>();
      active.stream().forEach(coset -> occurrences.merge(coset % slices, 1L, Long::sum));
      return index.result(occurrences);
    }
  }
}
