package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Day 10: Pipe Maze.
 *
 * <p>Follow the loop, and sum up the area under its steps sideways (the shoelace formula). Pick's
 * theorem then gives the tiles inside: area = inside + loop / 2 - 1. The shape of S is never
 * needed, and a pipe that only points at S does no harm.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  static final String TILES = "|-LJ7F.S";

  private record Loop(int length, long area) {}

  private final Function<Input, Loop> loop = shared(Day10::findLoop);

  @Override
  public List<Example> examples() {
    return List.of(Example.of(".......\n.F---7.\n.|.7FJ.\n.L-SJ-.\n.......\n").part1(6).part2(2));
  }

  @Override
  public Object part1(Input input) {
    return loop.apply(input).length() / 2;
  }

  @Override
  public Object part2(Input input) {
    Loop found = loop.apply(input);
    return found.area() - found.length() / 2 + 1;
  }

  private static Loop findLoop(Input input) {
    CharGrid field = CharGrid.of(input.trimmed().lines(), TILES);
    Point start = field.find('S');
    List<Loop> loops =
        Direction.ALL.stream().flatMap(way -> follow(field, start, way).stream()).toList();
    // A loop is found once in each direction.
    if (loops.size() != 2) {
      throw new BadInputException("expected one loop through S, but found " + loops.size() / 2);
    }
    return loops.get(0);
  }

  private static Optional<Loop> follow(CharGrid field, Point start, Direction first) {
    Point at = start;
    long area = 0;
    int length = 0;
    for (Direction way = first; way != null; way = onwards(field.get(at), way)) {
      area += (long) way.dx() * at.y();
      at = at.step(way);
      length++;
      if (at.equals(start)) {
        return Optional.of(new Loop(length, Math.abs(area)));
      }
    }
    return Optional.empty();
  }

  /** The way out of a pipe, or null if it cannot be entered this way. */
  private static @Nullable Direction onwards(char pipe, Direction way) {
    int bend =
        switch (way) {
          case UP -> "7|F".indexOf(pipe);
          case RIGHT -> "J-7".indexOf(pipe);
          case DOWN -> "L|J".indexOf(pipe);
          case LEFT -> "F-L".indexOf(pipe);
        };
    return switch (bend) {
      case 0 -> way.turnLeft();
      case 1 -> way;
      case 2 -> way.turnRight();
      default -> null;
    };
  }
}
