package aoc.year2019;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 18 by breadth-first search, one step of one robot at a time. It declines all but small
 * vaults.
 */
@AutoService(Day.class)
public final class Day18Plain extends Day {
  private static final int MOST_TILES = 200;

  private record Situation(List<Point> robots, int keys) {}

  @Override
  public Object part1(Input input) {
    return fewestSteps(Vault.withOneRobot(input));
  }

  @Override
  public Object part2(Input input) {
    return fewestSteps(Vault.withFourRobots(input));
  }

  private static long fewestSteps(Vault vault) {
    if (vault.map().width() * vault.map().height() > MOST_TILES) {
      throw new DeclinedException("it searches vaults of at most " + MOST_TILES + " tiles");
    }
    Budget budget = new Budget(500_000, "the robots have too many ways to go");
    return Search.breadthFirst(
            List.of(new Situation(vault.entrances(), 0)),
            now -> {
              budget.spend(1);
              return moves(vault.map(), now);
            })
        .costTo(now -> now.keys() == vault.allKeys())
        .orElseThrow(Vault::unsolvable);
  }

  private static List<Situation> moves(CharGrid map, Situation now) {
    List<Situation> moves = new ArrayList<>();
    for (int robot = 0; robot < now.robots().size(); robot++) {
      for (Point next : now.robots().get(robot).neighbours()) {
        char tile = map.get(next);
        if (!Vault.isWall(tile) && (Vault.isKey(tile) || (Vault.bit(tile) & ~now.keys()) == 0)) {
          List<Point> robots = new ArrayList<>(now.robots());
          robots.set(robot, next);
          moves.add(new Situation(robots, now.keys() | Vault.bit(tile)));
        }
      }
    }
    return moves;
  }
}
