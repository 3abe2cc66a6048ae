package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/**
 * The map of day 23, boiled down to its junctions and the trails between them. Junctions are
 * numbered as they are found, outwards from the start.
 *
 * @param from the trails that leave each junction
 */
record Trails(List<List<Trail>> from, int goal) {
  static final int START = 0;
  private static final int MOST_JUNCTIONS = 2000;

  record Trail(int to, int steps) {}

  /** The trails as they can be walked when slopes go one way. */
  static Trails icy(Input input) {
    return of(input, (tile, way) -> tile == '.' || Direction.of(tile) == way);
  }

  /** The trails when slopes are plain paths. Each is listed from both its ends. */
  static Trails dry(Input input) {
    return of(input, (tile, way) -> true);
  }

  static BadInputException noHike() {
    return new BadInputException("no hike leads to the bottom row");
  }

  /** The longest hike, by trying every one, if that takes at most so many visits to junctions. */
  int longestOfAllHikes(long mostVisits) {
    int steps =
        longestFrom(
            START,
            new boolean[from.size()],
            new Budget(mostVisits, "there are too many hikes to try"));
    if (steps < 0) {
      throw noHike();
    }
    return steps;
  }

  private int longestFrom(int junction, boolean[] visited, Budget budget) {
    if (junction == goal) {
      return 0;
    }
    budget.spend(1);
    visited[junction] = true;
    int longest = Integer.MIN_VALUE;
    for (Trail trail : from.get(junction)) {
      if (!visited[trail.to()]) {
        longest = Math.max(longest, trail.steps() + longestFrom(trail.to(), visited, budget));
      }
    }
    visited[junction] = false;
    return longest;
  }

  private static Trails of(Input input, BiPredicate<Character, Direction> mayLeave) {
    List<Line> rows = input.trimmed().lines();
    Forest forest =
        new Forest(
            CharGrid.of(rows, "#.^>v<"),
            new Point(opening(rows.get(0)), 0),
            new Point(opening(rows.get(rows.size() - 1)), rows.size() - 1),
            mayLeave);
    List<Point> junctions = new ArrayList<>(List.of(forest.start()));
    List<List<Trail>> from = new ArrayList<>();
    while (from.size() < junctions.size()) {
      if (junctions.size() > MOST_JUNCTIONS) {
        throw new DeclinedException("it takes at most " + MOST_JUNCTIONS + " junctions");
      }
      List<Trail> trails = new ArrayList<>();
      for (Direction way : Direction.ALL) {
        forest.follow(junctions.get(from.size()), way, junctions).ifPresent(trails::add);
      }
      from.add(trails);
    }
    if (!junctions.contains(forest.goal())) {
      throw noHike();
    }
    return new Trails(from, junctions.indexOf(forest.goal()));
  }

  private static int opening(Line row) {
    if (!row.text().replace("#", "").equals(".")) {
      throw row.expected("a row of forest with one path tile");
    }
    return row.text().indexOf('.');
  }

  private record Forest(
      CharGrid map, Point start, Point goal, BiPredicate<Character, Direction> mayLeave) {
    /** Walks to the next junction, and adds that to the list if it is new. Empty at a dead end. */
    Optional<Trail> follow(Point junction, Direction first, List<Point> junctions) {
      Point at = junction;
      Direction way = first;
      for (int steps = 1; isOpen(at, way) && mayLeave.test(map.get(at), way); steps++) {
        at = at.step(way);
        Direction left = way.turnLeft();
        Direction right = way.turnRight();
        int exits =
            (isOpen(at, way) ? 1 : 0) + (isOpen(at, left) ? 1 : 0) + (isOpen(at, right) ? 1 : 0);
        if (exits > 1 || at.equals(start) || at.equals(goal)) {
          if (!junctions.contains(at)) {
            junctions.add(at);
          }
          return Optional.of(new Trail(junctions.indexOf(at), steps));
        }
        way = isOpen(at, left) ? left : isOpen(at, right) ? right : way;
      }
      return Optional.empty();
    }

    private boolean isOpen(Point from, Direction way) {
      char tile = map.get(from.x() + way.dx(), from.y() + way.dy());
      return tile != '#' && tile != CharGrid.OUTSIDE;
    }
  }
}
