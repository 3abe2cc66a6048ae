package aoc.year2024;

import static java.util.Objects.requireNonNull;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Pose;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Map;
import java.util.function.ObjLongConsumer;

/**
 * Day 16 with the toolkit's search over poses. Part 2 searches from both ends: a pose is on a best
 * path if its scores from the start and to the end add up to the best.
 */
@AutoService(Day.class)
public final class Day16Plain extends Day {
  @Override
  public Object part1(Input input) {
    CharGrid maze = Day16.maze(input);
    return bestScore(fromStart(maze), maze.find('E'));
  }

  @Override
  public Object part2(Input input) {
    CharGrid maze = Day16.maze(input);
    Search<Pose> fromStart = fromStart(maze);
    Point end = maze.find('E');
    long best = bestScore(fromStart, end);
    Map<Pose, Long> fromEnd =
        search(maze, Direction.ALL.stream().map(way -> new Pose(end, way)).toList()).costs();
    return fromStart.costs().entrySet().stream()
        .filter(
            each ->
                each.getValue() + requireNonNull(fromEnd.get(turnedRound(each.getKey()))) == best)
        .map(each -> each.getKey().at())
        .distinct()
        .count();
  }

  private static long bestScore(Search<Pose> fromStart, Point end) {
    return fromStart.costTo(pose -> pose.at().equals(end)).orElseThrow(Day16::noPath);
  }

  /** A reindeer that comes from the end passes each tile facing the other way. */
  private static Pose turnedRound(Pose pose) {
    return new Pose(pose.at(), pose.facing().opposite());
  }

  private static Search<Pose> fromStart(CharGrid maze) {
    return search(maze, List.of(new Pose(maze.find('S'), Direction.RIGHT)));
  }

  private static Search<Pose> search(CharGrid maze, List<Pose> starts) {
    return Search.cheapest(starts, (pose, move) -> moves(maze, pose, move));
  }

  private static void moves(CharGrid maze, Pose pose, ObjLongConsumer<Pose> move) {
    if (maze.contains(pose.ahead()) && maze.get(pose.ahead()) != '#') {
      move.accept(pose.forward(), Day16.STEP);
    }
    move.accept(pose.turnLeft(), Day16.TURN);
    move.accept(pose.turnRight(), Day16.TURN);
  }
}
