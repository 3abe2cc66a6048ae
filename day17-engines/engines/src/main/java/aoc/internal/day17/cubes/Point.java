package aoc.internal.day17.cubes;

import aoc.day17.api.Job;
import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A tuple of coordinates. Immutable. */
final class Point {
  private final int[] coordinates;
  private final int hash;

  /** Keeps the array, which the caller must not change. */
  Point(int... coordinates) {
    this.coordinates = coordinates;
    int mixed = 0;
    for (int coordinate : coordinates) {
      mixed = (mixed + coordinate) * 0x9e3779b1; // The usual 31 collides on any wide seed.
    }
    this.hash = mixed;
  }

  /** The seed's active cubes, padded with zeros to the job's dimension. */
  static Set<Point> seedOf(Job job) {
    Set<Point> active = new HashSet<>();
    for (int y = 0; y < job.seed().height(); y++) {
      for (int x = 0; x < job.seed().width(); x++) {
        if (job.seed().isActive(x, y)) {
          active.add(new Point(Arrays.copyOf(new int[] {x, y}, job.dimensions())));
        }
      }
    }
    return active;
  }

  int size() {
    return coordinates.length;
  }

  int get(int axis) {
    return coordinates[axis];
  }

  /** The x and y of a cube. */
  Point plane() {
    return new Point(coordinates[0], coordinates[1]);
  }

  /** The extra coordinates of a cube. */
  Point slice() {
    return new Point(Arrays.copyOfRange(coordinates, 2, size()));
  }

  /** This point's coordinates, followed by another's. */
  Point join(Point rest) {
    int[] joined = Arrays.copyOf(coordinates, size() + rest.size());
    System.arraycopy(rest.coordinates, 0, joined, size(), rest.size());
    return new Point(joined);
  }

  /** The absolute values in ascending order: the one point that stands for this one's coset. */
  Point normalised() {
    int[] sorted = new int[size()];
    Arrays.setAll(sorted, axis -> Math.abs(coordinates[axis]));
    Arrays.sort(sorted);
    return new Point(sorted);
  }

  boolean isNormal() {
    return equals(normalised());
  }

  /** Visits this point and its 3^d - 1 neighbours. */
  void forEachInBox(Consumer<Point> action) {
    expand(coordinates.clone(), 0, action);
  }

  private void expand(int[] moved, int axis, Consumer<Point> action) {
    if (axis == size()) {
      action.accept(new Point(moved.clone()));
      return;
    }
    for (int step = -1; step <= 1; step++) {
      moved[axis] = coordinates[axis] + step;
      expand(moved, axis + 1, action);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Point that && Arrays.equals(coordinates, that.coordinates);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
