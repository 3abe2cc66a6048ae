package aoc.year2022;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Day 23 with a set of Elves, each of which looks around and proposes by itself. */
@AutoService(Day.class)
public final class Day23Plain extends Day {
  private static final List<Direction> ORDER =
      List.of(Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT);

  @Override
  public Object part1(Input input) {
    Set<Point> elves = new HashSet<>(Day23.parse(input));
    for (int round = 0; round < Day23.CHECKED_ROUND; round++) {
      play(elves, round);
    }
    return Day23.emptyGround(elves);
  }

  @Override
  public Object part2(Input input) {
    Set<Point> elves = new HashSet<>(Day23.parse(input));
    Budget budget = new Budget(15_000_000, "the Elves take too long to spread out");
    int round = 0;
    while (play(elves, round++)) {
      budget.spend(elves.size());
    }
    return round;
  }

  private static boolean play(Set<Point> elves, int round) {
    Map<Point, List<Point>> proposers = new HashMap<>();
    for (Point elf : elves) {
      if (Collections.disjoint(elves, elf.around())) {
        continue;
      }
      for (int choice = 0; choice < ORDER.size(); choice++) {
        Direction way = ORDER.get((round + choice) % ORDER.size());
        Point target = elf.step(way);
        if (!elves.contains(target)
            && !elves.contains(target.step(way.turnLeft()))
            && !elves.contains(target.step(way.turnRight()))) {
          proposers.computeIfAbsent(target, unused -> new ArrayList<>()).add(elf);
          break;
        }
      }
    }
    proposers.values().removeIf(rivals -> rivals.size() > 1);
    proposers.forEach(
        (target, alone) -> {
          elves.remove(alone.get(0));
          elves.add(target);
        });
    return !proposers.isEmpty();
  }
}
