package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Outline;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Day 10: Pipe Maze.
 *
 * <p>Techniques: grids, geometry, shoelace formula.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>On a loop, how far away is the farthest tile, if you know the length of the whole?</i>
 *
 * <p>Half of it. Walk from S, and keep your heading: a pipe that you can enter has just one other
 * end, which is the next heading. Count the steps until you are back at S.
 *
 * <pre>{@code
 * S--7      0 1 2 3
 * |.FJ      9 . 5 4       10 steps round, so the farthest tile is 5 away
 * L-J.      8 7 6 .
 * }</pre>
 *
 * <p>You need not work out the shape of S. Try all four headings from it, and give one up when it
 * leads off the map or into a tile with no opening towards you.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>The loop is a polygon whose corners lie on a grid. What does its area tell about the points
 * inside it?</i>
 *
 * <p>Draw the loop through the centres of its tiles, and measure its area as you walk. Add x for
 * each step down, subtract x for each step up, and drop the sign at the end. What lies to the left
 * of the loop is added and subtracted alike, and only the inside remains. This is the shoelace
 * formula.
 *
 * <p>Pick's theorem ties that area to the grid points: area = inside + length / 2 - 1. The centres
 * of the enclosed tiles are just those points inside.
 *
 * <pre>{@code
 * x = 0 1 2 3
 *     S - - 7      down at x = 3 and at x = 2, up twice at x = 0
 *     | I F J      area   = 3 + 2 - 0 - 0  = 5
 *     L - J .      inside = 5 - 10 / 2 + 1 = 1
 * }</pre>
 *
 * <p>Stray pipes and squeezing between pipes need no thought, since only the loop is looked at. A
 * flood fill from outside goes wrong on that squeezing, unless you first draw the loop at twice the
 * size.
 *
 * <h2>The code</h2>
 *
 * <p>The toolkit's {@link Outline} keeps the sums, and knows the theorem. {@link Day10Plain} floods
 * the enlarged map.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  static final String TILES = "|-LJ7F.S";

  private final Function<Input, Outline> loop = shared(Day10::findLoop);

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
    return loop.apply(input).pointsInside();
  }

  private static Outline findLoop(Input input) {
    CharGrid field = CharGrid.of(input.trimmed().lines(), TILES);
    Point start = field.find('S');
    List<Outline> loops =
        Direction.ALL.stream().flatMap(way -> follow(field, start, way).stream()).toList();
    // A loop is found once in each direction.
    if (loops.size() != 2) {
      throw new BadInputException("expected one loop through S, but found " + loops.size() / 2);
    }
    return loops.get(0);
  }

  /** Empty if the pipes do not lead back to the start. */
  private static Optional<Outline> follow(CharGrid field, Point start, Direction first) {
    Outline outline = new Outline();
    Point at = start;
    for (Direction way = first; way != null; way = onwards(field.get(at), way)) {
      at = at.step(way);
      if (outline.walk(way, 1).isClosed()) {
        return Optional.of(outline);
      }
    }
    return Optional.empty();
  }

  /** The way out of a pipe, or null if it cannot be entered this way. */
  private static @Nullable Direction onwards(char pipe, Direction way) {
    // The pipes that open towards you: one bends left, one goes straight on, one bends right.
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
