package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Day 21: Step Counter.
 *
 * <p>The Elf can step back and forth, so a plot counts if its distance is at most the number of
 * steps, and is odd or even like it.
 *
 * <p>Real maps are square, with no rock on the border or in the row and column of S. Every copy of
 * the map is then best entered at its point nearest to S, by a walk with no detour. There are only
 * eight such points: the corners, and the ends of that row and column. One search from each serves
 * all its copies, for any number of steps. The property is checked, and other maps go to the plain
 * engine.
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
    Reach reach = Reach.from(map.find('S'), map);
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
      if (steps > Day21Plain.LONGEST_WALK) {
        throw new DeclinedException(
            "more than "
                + Day21Plain.LONGEST_WALK
                + " steps need a square map with no rock on its border or in line with S");
      }
      return Day21Plain.onEndlessMap(map, steps);
    }
    int size = map.width();
    long plots = Reach.from(start, map).plots(steps);
    for (Point way : Point.ORIGIN.around()) {
      Point entry = new Point(entry(way.x(), start.x(), size), entry(way.y(), start.y(), size));
      int left = steps - start.distance(entry.plus(way.times(size)));
      // Along an axis there is one copy at each distance. Between the axes there are 1, 2, 3 and so
      // on.
      plots += inCopies(Reach.from(entry, map), left, size, way.distance(Point.ORIGIN) - 1);
    }
    return plots;
  }

  private static int entry(int way, int start, int size) {
    return way == 0 ? start : way > 0 ? 0 : size - 1;
  }

  /**
   * The plots in all rings of copies. Ring k has {@code 1 + growth * k} copies, entered with {@code
   * steps - k * size} left.
   */
  private static long inCopies(Reach reach, int steps, int size, int growth) {
    long plots = 0;
    int ring = Math.floorDiv(steps, size);
    for (; ring >= 0 && steps - ring * size < reach.within().length; ring--) {
      plots += (1L + (long) growth * ring) * reach.plots(steps - ring * size);
    }
    // The rings up to this one are walked in full, so every second one is alike.
    for (int first = 0; first <= Math.min(1, ring); first++) {
      long rings = (ring - first) / 2 + 1L;
      plots += (rings + growth * rings * (first + rings - 1)) * reach.plots(steps - first * size);
    }
    return plots;
  }

  private static boolean hasClearLanes(CharGrid map, Point start) {
    int last = map.width() - 1;
    return map.width() == map.height()
        && map.findAll('#').stream()
            .noneMatch(
                rock ->
                    rock.x() == 0
                        || rock.x() == start.x()
                        || rock.x() == last
                        || rock.y() == 0
                        || rock.y() == start.y()
                        || rock.y() == last);
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), ".#S");
  }

  /** For each number of steps from one point, the plots of a single map on which they can end. */
  private record Reach(int[] within) {
    static Reach from(Point start, CharGrid map) {
      CharGrid unseen = map.copy();
      unseen.set(start, '#');
      int[] within = new int[map.width() * map.height() + 1];
      int steps = 0;
      for (List<Point> layer = List.of(start); !layer.isEmpty(); layer = next(layer, unseen)) {
        within[steps] = layer.size() + (steps < 2 ? 0 : within[steps - 2]);
        steps++;
      }
      return new Reach(Arrays.copyOf(within, Math.max(2, steps)));
    }

    private static List<Point> next(List<Point> layer, CharGrid unseen) {
      List<Point> next = new ArrayList<>();
      for (Point plot : layer) {
        visit(plot.x() - 1, plot.y(), unseen, next);
        visit(plot.x() + 1, plot.y(), unseen, next);
        visit(plot.x(), plot.y() - 1, unseen, next);
        visit(plot.x(), plot.y() + 1, unseen, next);
      }
      return next;
    }

    private static void visit(int x, int y, CharGrid unseen, List<Point> layer) {
      if (unseen.contains(x, y) && unseen.get(x, y) != '#') {
        unseen.set(x, y, '#');
        layer.add(new Point(x, y));
      }
    }

    long plots(int steps) {
      int last = within.length - 1;
      return within[steps <= last ? steps : last - (steps - last) % 2];
    }
  }
}
