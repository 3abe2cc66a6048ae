package aoc.internal.life.explore;

import aoc.internal.day17.slices.Neighbours;
import aoc.internal.day17.slices.Neighbours.Neighbour;
import aoc.internal.kit.Json;
import java.util.List;

/** The neighbour weights of the small slice cosets, with the moves that make up each weight. */
final class Weights {
  private static final int LARGEST_COORDINATE = 6;

  private Weights() {}

  /** The neighbours of every sorted point, by its coordinates joined with commas. */
  static Json wedge(int extraDimensions) {
    Json wedge = Json.object();
    for (List<Integer> point : Lattice.box(extraDimensions, 0, LARGEST_COORDINATE)) {
      if (point.equals(Lattice.normal(point))) {
        List<Neighbour> near = Neighbours.of(point.stream().mapToInt(c -> c).toArray());
        wedge.put(
            String.join(",", point.stream().map(String::valueOf).toList()),
            near.stream().map(neighbour -> json(point, neighbour)).toList());
      }
    }
    return wedge;
  }

  private static Json json(List<Integer> point, Neighbour neighbour) {
    return Json.object()
        .put("point", neighbour.point())
        .put("forward", neighbour.forward().intValueExact())
        .put("reverse", neighbour.reverse().intValueExact())
        .put("forwardMoves", moves(point, neighbour.point()))
        .put("reverseMoves", moves(neighbour.point(), point));
  }

  /** The steps from a slice that land in a coset. */
  private static List<List<Integer>> moves(List<Integer> from, List<Integer> coset) {
    return Lattice.box(from.size(), -1, 1).stream()
        .filter(move -> move.stream().anyMatch(step -> step != 0))
        .filter(move -> Lattice.normal(Lattice.plus(from, move)).equals(coset))
        .toList();
  }
}
