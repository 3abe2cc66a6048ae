package aoc.year2025;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point3;
import aoc.toolkit.UnionFind;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * Day 8: Playground.
 *
 * <p>Techniques: union-find, sorting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does a pair that is in one circuit already use up a connection?</i>
 *
 * <p>It does. Sort all pairs by their squared distance, which needs 64 bits but no square root, and
 * go through the first thousand. Keep the circuits in a union-find, a structure that merges groups
 * and knows their sizes, or simply give each box a label and change the labels when two circuits
 * meet.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How does the number of circuits change with each connection?</i>
 *
 * <p>It falls by one if the two boxes were in different circuits, and otherwise stays. Go through
 * the pairs, closest first, until it reaches 1; this is Kruskal's algorithm. That every box has
 * some connection is not yet enough.
 *
 * <h2>The code</h2>
 *
 * <p>It is done long before it has seen the half a million pairs, so they are listed in shells of
 * growing distance, as needed. With the boxes sorted by x, those that are near in x are quickly
 * found.
 *
 * <p>The statement has no rule for pairs that are equally far apart. They are taken in the order of
 * the input.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  static final Parameter CONNECTIONS =
      Parameter.of("connections", 1000, "the pairs that part 1 connects");
  private static final int FARTHEST = 100_000_000;
  private static final int MOST_BOXES = 3000;

  private record Box(int index, Point3 position) {}

  /** Two boxes by their places in the input, the earlier first. */
  private record Pair(long squaredDistance, int first, int second) implements Comparable<Pair> {
    @Override
    public int compareTo(Pair other) {
      if (squaredDistance != other.squaredDistance) {
        return Long.compare(squaredDistance, other.squaredDistance);
      }
      return first != other.first
          ? Integer.compare(first, other.first)
          : Integer.compare(second, other.second);
    }
  }

  @Override
  public List<Example> examples() {
    // Along a line, the gaps are 1, 3, 96, 10 and 390. Four connections make circuits of 3, 2 and
    // 1.
    return List.of(
        Example.of("10,5,7\n11,5,7\n14,5,7\n110,5,7\n120,5,7\n510,5,7\n")
            .with(CONNECTIONS, 4)
            .part1(6)
            .part2(120L * 510));
  }

  @Override
  public Object part1(Input input) {
    List<Point3> boxes = parse(input);
    UnionFind circuits = new UnionFind(boxes.size());
    ClosestPairs pairs = new ClosestPairs(boxes);
    for (int left = input.getInt(CONNECTIONS, 0, Integer.MAX_VALUE);
        left > 0 && circuits.groups() >= 3;
        left--) {
      Pair pair = pairs.next();
      circuits.union(pair.first(), pair.second());
    }
    if (circuits.groups() < 3) {
      throw new BadInputException("the connections leave fewer than three circuits");
    }
    return IntStream.range(0, boxes.size())
        .filter(box -> circuits.find(box) == box)
        .mapToLong(circuits::size)
        .sorted()
        .skip(circuits.groups() - 3L)
        .reduce(1, Math::multiplyExact);
  }

  @Override
  public Object part2(Input input) {
    List<Point3> boxes = parse(input);
    UnionFind circuits = new UnionFind(boxes.size());
    ClosestPairs pairs = new ClosestPairs(boxes);
    Pair last;
    do {
      last = pairs.next();
      circuits.union(last.first(), last.second());
    } while (circuits.groups() > 1);
    return boxes.get(last.first()).x() * boxes.get(last.second()).x();
  }

  private static List<Point3> parse(Input input) {
    List<Point3> boxes =
        input.trimmed().lines().stream()
            .map(line -> line.ints("{},{},{}", -FARTHEST, FARTHEST))
            .map(xyz -> new Point3(xyz[0], xyz[1], xyz[2]))
            .toList();
    if (boxes.size() < 2) {
      throw new BadInputException("expected at least two junction boxes");
    }
    if (boxes.size() > MOST_BOXES) {
      throw new DeclinedException("it connects at most " + MOST_BOXES + " boxes");
    }
    return boxes;
  }

  /** The pairs, closest first. Callers stop by the time that all the boxes are one circuit. */
  private static final class ClosestPairs {
    private final Box[] byX;
    private final PriorityQueue<Pair> shell = new PriorityQueue<>();
    private long radius = -1;

    ClosestPairs(List<Point3> positions) {
      byX = new Box[positions.size()];
      Arrays.setAll(byX, i -> new Box(i, positions.get(i)));
      Arrays.sort(byX, Comparator.comparingLong(box -> box.position().x()));
    }

    Pair next() {
      while (shell.isEmpty()) {
        long inner = radius < 0 ? -1 : radius * radius;
        long width = byX[byX.length - 1].position().x() - byX[0].position().x();
        radius = Math.max(2 * radius, width / 10 + 1);
        for (int i = 0; i < byX.length; i++) {
          addPairs(i, inner);
        }
      }
      return shell.remove();
    }

    private void addPairs(int i, long squaredInnerRadius) {
      Box box = byX[i];
      for (int j = i + 1;
          j < byX.length && byX[j].position().x() - box.position().x() <= radius;
          j++) {
        Point3 gap = byX[j].position().minus(box.position());
        long squared = gap.x() * gap.x() + gap.y() * gap.y() + gap.z() * gap.z();
        if (squared <= radius * radius && squared > squaredInnerRadius) {
          shell.add(
              new Pair(
                  squared,
                  Math.min(box.index(), byX[j].index()),
                  Math.max(box.index(), byX[j].index())));
        }
      }
    }
  }
}
