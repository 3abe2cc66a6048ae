package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 21: Step Counter.
 *
 * <p>Techniques: breadth-first search, closed form.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>If the Elf can be on a plot after 4 steps, after which other numbers of steps can he be
 * there?</i>
 *
 * <p>After 6, 8 and so on, by stepping away and back. He can never be there after an odd number,
 * since each step changes the colour of a chessboard. So find each plot's distance from S with one
 * breadth-first search. A plot counts if its distance is at most the number of steps, and is odd or
 * even like it:
 *
 * <pre>{@code
 * .....      4 3 2 3 4      . O . O .
 * .#...      3 # 1 2 3      O # O . O
 * ..S..      2 1 0 1 2      . O . O .      3 steps: the 12 plots at 1 or 3
 * .....      3 2 1 2 3      O . O . O
 * .....      4 3 2 3 4      . O . O .
 * }</pre>
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Look at your own map, not the example. What lies in line with S, and what remains if you
 * divide the steps by the map's width?</i>
 *
 * <p>Real maps are square, with S in the middle, and no rock on the border or in the row and column
 * of S. So each further map's width of steps takes the Elf exactly one copy farther. And the
 * remainder is the way from S to the edge: the steps are 65 + 131k, for a large k.
 *
 * <p>What he reaches is a diamond of copies. The number of whole ones grows with the square of k,
 * and that of the cut ones on its rim with k. So the count is a quadratic in k, and three values
 * fix it. Get those for k = 0, 1 and 2 as in part 1, on the endless map: look rocks up modulo the
 * width, but keep the true positions in the search. On the map above, the steps are 2 + 5k:
 *
 * <pre>{@code
 * k    steps    plots    difference    second difference
 * 0      2        8
 * 1      7       60          52
 * 2     12      160         100              48
 *
 * plots(k) = 8 + 52k + 48k(k - 1) / 2       so 17 steps reach 308
 * }</pre>
 *
 * <p>Use 64 bits, and beware of negative remainders. The statement's example has rocks in line with
 * S, so it cannot test this method. The number of steps is odd, and so is the width: whether you
 * count odd or even distances changes with k.
 *
 * <h2>The code</h2>
 *
 * <p>It counts the copies, and so takes any number of steps and any place for S. With those clear
 * lanes, every copy is best entered at its point nearest to S, by a walk with no detour. There are
 * only eight such points: the corners, and the ends of the row and column of S. One search from
 * each serves all its copies. They lie in rings, each a map's width farther away than the one
 * before:
 *
 * <pre>{@code
 * 2 | 2            the ring of each copy, upwards and to the right of S
 * 1 | 1 2
 * 0 | 0 1 2        between the axes, ring r has r + 1 copies
 * --+------
 * S | 0 1 2        along an axis, each ring has one
 * }</pre>
 *
 * <p>The lanes are checked. Other maps go to {@link Day21Plain}, which walks every step.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  static final Parameter STEPS =
      Parameter.of("steps", 64, "the steps that the Elf takes").inPart2(26_501_365);
  static final int MOST_STEPS = 1_000_000_000;

  @Override
  public List<Example> examples() {
    // Without the rock, seven steps reach 8 * 8 plots. Four copies of it are among them.
    return List.of(
        Example.of(".....\n.#...\n..S..\n.....\n.....\n").with(STEPS, 7).part1(12).part2(64 - 4));
  }

  @Override
  public Object part1(Input input) {
    CharGrid map = parse(input);
    Reach reach = Reach.from(map.find('S'), FramedGrid.of(map));
    int steps = input.getInt(STEPS, 0, MOST_STEPS);
    // An Elf who is walled in cannot even step back and forth.
    return steps > 0 && reach.plots(1) == 0 ? 0 : reach.plots(steps);
  }

  @Override
  public Object part2(Input input) {
    CharGrid map = parse(input);
    Point start = map.find('S');
    int steps = input.getInt(STEPS, 0, MOST_STEPS);
    if (!hasClearLanes(map, start)) {
      return byWalking(map, steps);
    }
    int size = map.width();
    FramedGrid garden = FramedGrid.of(map);
    long plots = Reach.from(start, garden).plots(steps);
    for (Point way : Point.ORIGIN.around()) {
      Point entry = new Point(entry(way.x(), start.x(), size), entry(way.y(), start.y(), size));
      int toFirstCopy = start.distance(entry.plus(way.times(size)));
      boolean onAxis = way.x() == 0 || way.y() == 0;
      plots +=
          new Rings(Reach.from(entry, garden), size, onAxis ? 0 : 1).plots(steps - toFirstCopy);
    }
    return plots;
  }

  /** One coordinate of where copies are entered: in line with S, or on the side that faces it. */
  private static int entry(int way, int start, int size) {
    return way == 0 ? start : way > 0 ? 0 : size - 1;
  }

  /**
   * The copies in one of the eight directions.
   *
   * @param growth how many more copies each ring has than the one before
   */
  private record Rings(Reach reach, int size, int growth) {
    /** The plots in all of them, if ring 0 is entered with so many steps left. */
    long plots(int steps) {
      long plots = 0;
      int ring = Math.floorDiv(steps, size);
      while (ring >= 0 && !reach.isComplete(steps - ring * size)) {
        plots += copiesIn(ring) * reach.plots(steps - ring * size);
        ring--;
      }
      // The rings that remain are walked in full, so every second one is alike.
      for (int first = 0; first <= Math.min(1, ring); first++) {
        int count = (ring - first) / 2 + 1;
        int last = first + 2 * (count - 1);
        long copies = count * (copiesIn(first) + copiesIn(last)) / 2;
        plots += copies * reach.plots(steps - first * size);
      }
      return plots;
    }

    private long copiesIn(int ring) {
      return 1 + (long) growth * ring;
    }
  }

  /** For each number of steps from one point, the plots of a single map on which they can end. */
  private record Reach(int[] bySteps) {
    long plots(int steps) {
      int last = bySteps.length - 1;
      return bySteps[isComplete(steps) ? last - (steps - last) % 2 : steps];
    }

    /** Whether so many steps get everywhere, so that two more would change nothing. */
    boolean isComplete(int steps) {
      return steps >= bySteps.length;
    }

    static Reach from(Point start, FramedGrid map) {
      int[] bySteps = new int[map.cells().length];
      int farthest = 1;
      for (int distance : map.distancesFrom(map.cell(start))) {
        if (distance >= 0) {
          bySteps[distance]++;
          farthest = Math.max(farthest, distance);
        }
      }
      // Two spare steps go there and back.
      for (int steps = 2; steps <= farthest; steps++) {
        bySteps[steps] += bySteps[steps - 2];
      }
      return new Reach(Arrays.copyOf(bySteps, farthest + 1));
    }
  }

  private static boolean hasClearLanes(CharGrid map, Point start) {
    int last = map.width() - 1;
    List<Point> crossings = List.of(Point.ORIGIN, start, new Point(last, last));
    for (Point lanes : crossings) {
      for (int i = 0; i <= last; i++) {
        if (map.get(i, lanes.y()) == '#' || map.get(lanes.x(), i) == '#') {
          return false;
        }
      }
    }
    return map.width() == map.height();
  }

  private static long byWalking(CharGrid map, int steps) {
    if (steps > Day21Plain.LONGEST_WALK) {
      throw new DeclinedException(
          "more than "
              + Day21Plain.LONGEST_WALK
              + " steps need a square map with no rock on its border or in line with S");
    }
    return Day21Plain.onEndlessMap(map, steps);
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), ".#S");
  }
}
