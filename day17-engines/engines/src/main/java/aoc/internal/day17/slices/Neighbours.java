package aoc.internal.day17.slices;

import aoc.api.BadInputException;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The exact weights between a slice coset and its neighbours, in any dimension.
 *
 * <p>Forward weights come from moving one coordinate at a time and merging the outcomes that have
 * equal bins. Reverse weights follow by counting the adjacent pairs of two cosets from both ends:
 * size(p) forward(p, q) = size(q) forward(q, p).
 */
public final class Neighbours {
  /** The most neighbouring cosets that are listed. */
  public static final int MAX_COSETS = 100_000;

  /** Bounds the neighbours times the coordinates, which is the size of the list and of the work. */
  private static final long MAX_COORDINATES = 5_000_000;

  /**
   * A neighbouring coset, by its sorted coordinates.
   *
   * @param forward how many of the point's neighbours lie in this coset
   * @param reverse how many neighbours of one slice of this coset lie in the point's coset
   */
  public record Neighbour(List<Integer> point, BigInteger forward, BigInteger reverse) {}

  /** The values that have a bin: 0, and those within a step of the point's. */
  private final int[] values;

  private final int[] point;

  private Neighbours(int[] point) {
    this.point = point;
    this.values =
        IntStream.concat(
                IntStream.of(0),
                Arrays.stream(point).flatMap(c -> IntStream.of(Math.abs(c - 1), c, c + 1)))
            .distinct()
            .sorted()
            .toArray();
  }

  /** The neighbours in ascending order. Throws {@link BadInputException} if they are too many. */
  public static List<Neighbour> of(int... coordinates) {
    int[] point = Arrays.stream(coordinates).map(Math::abs).sorted().toArray();
    double count = count(point);
    if (count > MAX_COSETS || count * point.length > MAX_COORDINATES) {
      throw new BadInputException(
          "this point has too many neighbouring cosets to list: the limit is "
              + MAX_COSETS
              + " of them, with "
              + MAX_COORDINATES
              + " coordinates in all");
    }
    return new Neighbours(point).list();
  }

  /** The neighbours are the sorted tuples within 1 of the sorted point in each coordinate. */
  private static double count(int[] point) {
    double[] endingAt = {1, 0, 0};
    int previous = 1;
    for (int coordinate : point) {
      double[] next = new double[3];
      for (int to = 0; to < 3; to++) {
        for (int from = 0; from < 3; from++) {
          next[to] += coordinate + to >= previous + from ? endingAt[from] : 0;
        }
      }
      endingAt = next;
      previous = coordinate;
    }
    return endingAt[0] + endingAt[1] + endingAt[2];
  }

  private List<Neighbour> list() {
    int[] own = new int[values.length];
    Map<int[], BigInteger> ways = byCoordinates();
    ways.put(new int[values.length], BigInteger.ONE);
    for (int coordinate : point) {
      own[bin(coordinate)]++;
      Map<int[], BigInteger> moved = byCoordinates();
      ways.forEach(
          (bins, count) -> {
            for (int step = -1; step <= 1; step++) {
              int[] more = bins.clone();
              more[bin(coordinate + step)]++;
              moved.merge(more, count, BigInteger::add);
            }
          });
      ways = moved;
    }
    ways.merge(own, BigInteger.ONE, BigInteger::subtract); // Staying put is no neighbour.
    BigInteger size = Bins.cosetSize(own);
    List<Neighbour> neighbours = new ArrayList<>();
    ways.forEach(
        (bins, forward) -> {
          if (forward.signum() > 0) {
            neighbours.add(
                new Neighbour(
                    coordinates(bins),
                    forward,
                    forward.multiply(size).divide(Bins.cosetSize(bins))));
          }
        });
    return neighbours;
  }

  /** More coordinates in a low bin come first. */
  private static Map<int[], BigInteger> byCoordinates() {
    return new TreeMap<>((a, b) -> Arrays.compare(b, a));
  }

  private int bin(int coordinate) {
    return Arrays.binarySearch(values, Math.abs(coordinate));
  }

  private List<Integer> coordinates(int[] bins) {
    List<Integer> coordinates = new ArrayList<>();
    for (int bin = 0; bin < bins.length; bin++) {
      coordinates.addAll(Collections.nCopies(bins[bin], values[bin]));
    }
    return coordinates;
  }
}
