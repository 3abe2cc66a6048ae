package aoc.internal.life.explore;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Points as lists of coordinates, for the few dimensions that can be drawn one by one. */
final class Lattice {
  private Lattice() {}

  /** Every point with coordinates from min to max. The last coordinate changes fastest. */
  static List<List<Integer>> box(int dimensions, int min, int max) {
    if (dimensions == 0) {
      return List.of(List.of());
    }
    List<List<Integer>> points = new ArrayList<>();
    for (List<Integer> start : box(dimensions - 1, min, max)) {
      for (int last = min; last <= max; last++) {
        points.add(Stream.concat(start.stream(), Stream.of(last)).toList());
      }
    }
    return points;
  }

  static List<Integer> plus(List<Integer> point, List<Integer> move) {
    return IntStream.range(0, point.size()).mapToObj(i -> point.get(i) + move.get(i)).toList();
  }

  /** The slice that stands for this one's coset: no signs, and sorted. */
  static List<Integer> normal(List<Integer> slice) {
    return slice.stream().map(Math::abs).sorted().toList();
  }

  /** The sorted coordinates that bin counts stand for. */
  static List<Integer> coordinates(int[] bins) {
    List<Integer> coordinates = new ArrayList<>();
    for (int bin = 0; bin < bins.length; bin++) {
      coordinates.addAll(Collections.nCopies(bins[bin], bin));
    }
    return coordinates;
  }
}
