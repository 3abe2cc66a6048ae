package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point3;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Boxes scattered through a cube. They are kept if part 1 leaves at least three circuits, and the
 * last pair of each part ties with no other, as nearly always holds. Other sizes set the
 * connections of part 1.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final int MOST_BOXES = 3000;
  private static final int FARTHEST = 99_999;

  /** Fewer boxes than this get half as many connections, to leave enough circuits. */
  private static final int FEW = 100;

  @Override
  public String generate(Choices choices) {
    List<Point3> boxes =
        choices.distinct(
            Math.min(MOST_BOXES, choices.count(6, 1000)),
            () ->
                new Point3(
                    choices.between(0, FARTHEST),
                    choices.between(0, FARTHEST),
                    choices.between(0, FARTHEST)));
    int connections = boxes.size() < FEW ? boxes.size() / 2 : boxes.size();
    choices.set(Day08.CONNECTIONS, connections);
    long[] joins = joins(boxes);
    long[] pairs = pairsUpTo(boxes, joins[joins.length - 1]);
    choices.assume(
        connections < pairs.length
            && pairs[connections - 1] < joins[joins.length - 2]
            && pairs[connections - 1] < pairs[connections]
            && pairs[pairs.length - 2] < pairs[pairs.length - 1]);
    return Layouts.joined("\n", boxes);
  }

  /** The squared lengths of the connections that join two circuits, sorted. Prim's algorithm. */
  private static long[] joins(List<Point3> boxes) {
    List<Point3> apart = new ArrayList<>(boxes);
    long[] gaps = new long[boxes.size() - 1];
    Arrays.fill(gaps, Long.MAX_VALUE);
    // The box at "joined" and those after it are one circuit.
    for (int joined = gaps.length; joined > 0; joined--) {
      int nearest = 0;
      for (int i = 0; i < joined; i++) {
        gaps[i] = Math.min(gaps[i], squaredDistance(apart.get(i), apart.get(joined)));
        nearest = gaps[i] < gaps[nearest] ? i : nearest;
      }
      Collections.swap(apart, nearest, joined - 1);
      long gap = gaps[nearest];
      gaps[nearest] = gaps[joined - 1];
      gaps[joined - 1] = gap;
    }
    Arrays.sort(gaps);
    return gaps;
  }

  /** The squared distances of all pairs up to a limit, sorted. */
  private static long[] pairsUpTo(List<Point3> boxes, long limit) {
    LongStream.Builder pairs = LongStream.builder();
    for (int i = 0; i < boxes.size(); i++) {
      for (int j = 0; j < i; j++) {
        long squared = squaredDistance(boxes.get(i), boxes.get(j));
        if (squared <= limit) {
          pairs.add(squared);
        }
      }
    }
    return pairs.build().sorted().toArray();
  }

  private static long squaredDistance(Point3 one, Point3 other) {
    Point3 gap = one.minus(other);
    return gap.dot(gap);
  }
}
