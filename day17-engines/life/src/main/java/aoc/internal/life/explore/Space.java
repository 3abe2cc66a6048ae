package aoc.internal.life.explore;

import aoc.day17.api.Job;
import java.util.ArrayList;
import java.util.List;

/**
 * Every cube of a job in up to 4 dimensions, after its last cycle.
 *
 * <p>The engines report counts, and only {@code all-dims} also tells where the cubes are. Its price
 * is that of all dimensions together, which can be minutes. The largest box here has under a
 * million cubes, so stepping each of them is quick under any rule.
 */
final class Space {
  private final Job job;

  /** The cubes on each side of the seed: one for each cycle, and one that stays inactive. */
  private final int margin;

  /** The length of the box along x, y, z and w. */
  private final int[] sides;

  /** 1 for an active cube, with x changing fastest. */
  private final byte[] cubes;

  Space(Job job) {
    this.job = job;
    margin = job.cycles() + 1;
    sides = new int[job.dimensions()];
    int volume = 1;
    for (int axis = 0; axis < sides.length; axis++) {
      int seedSide = axis == 0 ? job.seed().width() : axis == 1 ? job.seed().height() : 1;
      sides[axis] = seedSide + 2 * margin;
      volume *= sides[axis];
    }
    cubes = new byte[volume];
    int origin = indexOf(Lattice.box(sides.length, 0, 0).get(0));
    for (int y = 0; y < job.seed().height(); y++) {
      for (int x = 0; x < job.seed().width(); x++) {
        cubes[origin + y * sides[0] + x] = (byte) (job.seed().isActive(x, y) ? 1 : 0);
      }
    }
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      cycle();
    }
  }

  Job job() {
    return job;
  }

  boolean isActive(List<Integer> cube) {
    int index = indexOf(cube);
    return index >= 0 && cubes[index] == 1;
  }

  /** The active (x, y) of the slice at the given further coordinates, row by row. */
  List<List<Integer>> activeIn(List<Integer> slice) {
    List<Integer> corner = new ArrayList<>(List.of(-margin, -margin));
    corner.addAll(slice);
    int start = indexOf(corner);
    List<List<Integer>> active = new ArrayList<>();
    for (int i = 0; start >= 0 && i < sides[0] * sides[1]; i++) {
      if (cubes[start + i] == 1) {
        active.add(List.of(i % sides[0] - margin, i / sides[0] - margin));
      }
    }
    return active;
  }

  /** Where a cube is in {@link #cubes}, or -1 if it lies outside the box. */
  private int indexOf(List<Integer> cube) {
    int index = 0;
    for (int axis = sides.length - 1; axis >= 0; axis--) {
      int place = cube.get(axis) + margin;
      if (place < 0 || place >= sides[axis]) {
        return -1;
      }
      index = index * sides[axis] + place;
    }
    return index;
  }

  /**
   * Adds up each cube's 3 x 3 x ... box one axis at a time. A sum that runs over the end of a row
   * into the next finds only the inactive margin there.
   */
  private void cycle() {
    byte[] sums = cubes;
    int stride = 1;
    for (int side : sides) {
      byte[] wider = new byte[cubes.length];
      for (int i = stride; i < cubes.length - stride; i++) {
        wider[i] = (byte) (sums[i - stride] + sums[i] + sums[i + stride]);
      }
      sums = wider;
      stride *= side;
    }
    for (int i = 0; i < cubes.length; i++) {
      if (sums[i] != 0) {
        cubes[i] = (byte) (job.rule().next(cubes[i] == 1, sums[i] - cubes[i]) ? 1 : 0);
      }
    }
  }
}
