package aoc.internal.life.explore;

import aoc.api.BadInputException;
import aoc.internal.day17.slices.Neighbours;
import aoc.internal.day17.slices.Neighbours.Neighbour;
import aoc.internal.kit.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Every way that a point's coordinates can flow between bins, as a tree with exact weights. The
 * {@code flow} engine makes the same choices, but saturates and skips most of them.
 *
 * <p>Each level fills one bin of the neighbour, from the highest down. What is left in the bin
 * above must fall into it; the choice is how many stay and how many rise from below. The forward
 * weight counts which of the point's coordinates do so, and the reverse weight which of the
 * neighbour's came from where. A step between 0 and 1 has two signs when seen from the 0.
 *
 * <p>A large tree is folded: only one path is open, with the alternatives at each level beside it.
 */
final class FlowTree {
  private static final int MAX_COORDINATE = 12;
  private static final int MAX_UNFOLDED_LEAVES = 120;

  /** The most ways to fill one bin: 98 coordinates, split evenly between it and the one below. */
  private static final int MAX_CHOICES = 50 * 50;

  private final boolean reverse;

  /** The point's bins, and an empty one above them. */
  private final int[] source;

  private final int[] target;
  private final boolean folded;

  /** The child to open at each level of a folded tree; past its end, none. */
  private final int[] open;

  private final Map<List<Integer>, BigInteger> totals = new HashMap<>();

  FlowTree(Query query) {
    int[] point =
        query.numbers(
            "point", "“Coordinates”", Query.MAX_DIMENSIONS - 2, -MAX_COORDINATE, MAX_COORDINATE);
    if (point.length == 0) {
      throw new BadInputException("give the coordinates beyond x and y, like 0,2,2,3");
    }
    reverse = query.text("direction").equals("reverse");
    open = query.numbers("path", "the link’s lock", MAX_COORDINATE + 2, 0, MAX_CHOICES);
    source = new int[Arrays.stream(point).map(Math::abs).max().orElseThrow() + 2];
    target = new int[source.length];
    Arrays.stream(point).forEach(coordinate -> source[Math.abs(coordinate)]++);
    folded = leaves().compareTo(BigInteger.valueOf(MAX_UNFOLDED_LEAVES)) > 0;
    for (Neighbour neighbour : Neighbours.of(point)) {
      totals.put(neighbour.point(), reverse ? neighbour.reverse() : neighbour.forward());
    }
  }

  Json json() {
    return Json.object()
        .put("bins", source)
        .put("flows", leaves().toString())
        .put("neighbours", totals.size())
        .put("total", totals.values().stream().reduce(BigInteger.ZERO, BigInteger::add).toString())
        .put("folded", folded)
        .put("children", choices(source.length - 1, 0, 0, BigInteger.ONE, true));
  }

  /** The coordinates of a bin split three ways, and those of bin 0 two ways. */
  private BigInteger leaves() {
    BigInteger leaves = BigInteger.valueOf(source[0] + 1L);
    for (int bin = 1; bin < source.length; bin++) {
      leaves = leaves.multiply(choose(source[bin] + 2, 2));
    }
    return leaves;
  }

  /**
   * The ways to fill one bin.
   *
   * @param left the point's coordinates in this bin that did not rise
   * @param still whether no coordinate has moved so far
   */
  private List<Json> choices(int bin, int fell, int left, BigInteger weight, boolean still) {
    int level = source.length - 1 - bin;
    int opened = level < open.length ? open[level] : -1;
    int below = bin == 0 ? 0 : source[bin - 1];
    List<Json> choices = new ArrayList<>();
    for (int stayed = left; stayed >= (bin == 0 ? left : 0); stayed--) {
      for (int rose = 0; rose <= below; rose++) {
        target[bin] = fell + stayed + rose;
        BigInteger factor =
            reverse
                ? choose(target[bin], fell)
                    .multiply(choose(stayed + rose, rose))
                    .shiftLeft(bin == 0 ? fell : 0)
                : choose(left, stayed).multiply(choose(below, rose)).shiftLeft(bin == 1 ? rose : 0);
        BigInteger running = weight.multiply(factor);
        boolean unmoved = still && fell + rose == 0;
        Json node =
            Json.object()
                .put("bin", bin)
                .put("parts", new int[] {fell, stayed, rose})
                .put("factor", factor.toString())
                .put("weight", running.toString());
        if (bin == 0) {
          BigInteger total = totals.getOrDefault(Lattice.coordinates(target), BigInteger.ZERO);
          node.put(
              "leaf",
              Json.object()
                  .put("bins", target.clone())
                  .put("total", total.toString())
                  .put("still", unmoved));
        } else if (!folded || choices.size() == opened) {
          node.put("children", choices(bin - 1, left - stayed, below - rose, running, unmoved));
        }
        choices.add(node);
      }
    }
    return choices;
  }

  private static BigInteger choose(int n, int r) {
    BigInteger ways = BigInteger.ONE;
    for (int i = 0; i < r; i++) {
      ways = ways.multiply(BigInteger.valueOf(n - i)).divide(BigInteger.valueOf(i + 1L));
    }
    return ways;
  }
}
