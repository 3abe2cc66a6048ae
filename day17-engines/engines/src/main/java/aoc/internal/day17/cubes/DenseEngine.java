package aoc.internal.day17.cubes;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import aoc.internal.day17.cost.Pace;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * One flat array over the box that the last cycle can reach, so a neighbour is a fixed offset and
 * nothing is hashed. The box's outer layer stays inactive until the end, so no offset leaves it.
 */
@AutoService(CubeEngine.class)
public final class DenseEngine extends BundledEngine {
  @Override
  public String id() {
    return "dense";
  }

  @Override
  public Cost cost(Job job) {
    double active =
        Cost.area(job)
            * Cost.density(job)
            * Math.pow(2.0 * job.cycles() - 1, job.extraDimensions());
    double nanos = 2 * active * Math.pow(3, job.dimensions()) + 2 * volume(job) * job.dimensions();
    return Cost.ofLastCycle(job, nanos, 8 * volume(job));
  }

  @Override
  public Optional<String> refusal(Job job) {
    return volume(job) > MAX_ARRAY
        ? Optional.of(
            "the box around "
                + job.cycles()
                + " cycles in "
                + job.dimensions()
                + " dimensions has more cubes than an array holds")
        : super.refusal(job);
  }

  private static double volume(Job job) {
    return Cost.box(job) * Math.pow(2.0 * job.cycles() + 1, job.extraDimensions());
  }

  @Override
  public Result run(Job job, Progress progress) {
    int[] strides = strides(job);
    int volume = strides[job.dimensions()];
    int origin = job.cycles() * Arrays.stream(strides, 0, job.dimensions()).sum();
    BitSet active = new BitSet(volume);
    for (int y = 0; y < job.seed().height(); y++) {
      for (int x = 0; x < job.seed().width(); x++) {
        active.set(origin + x + y * strides[1], job.seed().isActive(x, y));
      }
    }
    Pace pace = new Pace(progress, job.cycles());
    int[] neighbours = new int[volume];
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      countNeighbours(active, offsets(strides), neighbours, pace);
      BitSet next = new BitSet(volume);
      for (int cube = 0; cube < volume; cube++) {
        if (job.rule().next(active.get(cube), neighbours[cube])) {
          next.set(cube);
        }
      }
      active = next;
    }
    long cosets = active.stream().filter(cube -> ascends(cube / strides[2], job)).count();
    return Result.of(active.cardinality(), cosets);
  }

  private static void countNeighbours(BitSet active, int[] offsets, int[] neighbours, Pace pace) {
    Arrays.fill(neighbours, 0);
    pace.beginCycle(active.cardinality());
    for (int cube = active.nextSetBit(0); cube >= 0; cube = active.nextSetBit(cube + 1)) {
      for (int offset : offsets) {
        neighbours[cube + offset]++;
      }
      pace.step();
    }
  }

  /** The distance of one step along each axis, and last the volume. */
  private static int[] strides(Job job) {
    int[] strides = new int[job.dimensions() + 1];
    strides[0] = 1;
    for (int axis = 0; axis < job.dimensions(); axis++) {
      int seedSide = axis == 0 ? job.seed().width() : axis == 1 ? job.seed().height() : 1;
      strides[axis + 1] = strides[axis] * (seedSide + 2 * job.cycles());
    }
    return strides;
  }

  private static int[] offsets(int[] strides) {
    int[] offsets = {0};
    for (int axis = 0; axis < strides.length - 1; axis++) {
      int stride = strides[axis];
      offsets =
          Arrays.stream(offsets).flatMap(o -> IntStream.of(o - stride, o, o + stride)).toArray();
    }
    return Arrays.stream(offsets).filter(offset -> offset != 0).sorted().toArray();
  }

  /** Whether a slice's coordinates, the digits of its index, ascend from the middle of the box. */
  private static boolean ascends(int slice, Job job) {
    int side = 2 * job.cycles() + 1;
    int previous = job.cycles();
    for (int axis = 0, rest = slice; axis < job.extraDimensions(); axis++, rest /= side) {
      if (rest % side < previous) {
        return false;
      }
      previous = rest % side;
    }
    return true;
  }
}
