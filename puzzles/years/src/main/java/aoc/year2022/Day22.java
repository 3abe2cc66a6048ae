package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.year2022.Cube.Pose;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * Day 22: Monkey Map.
 *
 * <p>Both parts walk the flat board, and differ only in where a step off its edge leads. {@link
 * Cube} works that out for part 2 by folding the board in space, so no layout is assumed.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final List<Direction> FACINGS =
      List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);
  private static final int MOST_STEPS = 2_000_000;

  @Override
  public List<Example> examples() {
    // The walk leaves the top edge. It comes back at the bottom, or on the cube at the far right.
    return List.of(
        Example.of("  ..\n  .#\n........\n........\n  ..\n  ..\n\n1L1\n")
            .part1(6000 + 16 + 3)
            .part2(3000 + 28 + 1));
  }

  @Override
  public Object part1(Input input) {
    return password(input, board -> pose -> oppositeEdge(board, pose));
  }

  @Override
  public Object part2(Input input) {
    return password(input, board -> new Cube(board)::overEdge);
  }

  private static long password(Input input, Function<CharGrid, UnaryOperator<Pose>> wrapping) {
    List<List<Line>> notes = input.trimmed().paragraphs(2);
    notes.get(0).forEach(row -> row.only(" .#"));
    if (notes.get(1).size() > 1) {
      throw notes.get(1).get(1).expected("nothing after the path");
    }
    CharGrid board = CharGrid.of(notes.get(0));
    if (!board.row(0).contains(".")) {
      throw notes.get(0).get(0).expected("an open tile in the top row");
    }
    Pose end = follow(notes.get(1).get(0), board, wrapping.apply(board));
    return 1000L * (end.tile().y() + 1) + 4L * (end.tile().x() + 1) + FACINGS.indexOf(end.facing());
  }

  private static Pose follow(Line path, CharGrid board, UnaryOperator<Pose> overEdge) {
    String text = path.only("0123456789LR");
    Budget budget = new Budget(MOST_STEPS, "the path has more than " + MOST_STEPS + " steps");
    Pose pose = new Pose(new Point(board.row(0).indexOf('.'), 0), Direction.RIGHT);
    for (int start = 0, end = 1; start < text.length(); start = end++) {
      switch (text.charAt(start)) {
        case 'L' -> pose = new Pose(pose.tile(), pose.facing().turnLeft());
        case 'R' -> pose = new Pose(pose.tile(), pose.facing().turnRight());
        default -> {
          while (end < text.length() && Character.isDigit(text.charAt(end))) {
            end++;
          }
          int steps = path.slice(start, end).toInt(0, MOST_STEPS);
          budget.spend(steps);
          pose = walk(pose, steps, board, overEdge);
        }
      }
    }
    return pose;
  }

  private static Pose walk(Pose from, int steps, CharGrid board, UnaryOperator<Pose> overEdge) {
    Pose pose = from;
    for (int step = 0; step < steps; step++) {
      Point ahead = pose.tile().step(pose.facing());
      Pose next =
          Cube.isTile(board.get(ahead)) ? new Pose(ahead, pose.facing()) : overEdge.apply(pose);
      if (board.get(next.tile()) == '#') {
        break;
      }
      pose = next;
    }
    return pose;
  }

  private static Pose oppositeEdge(CharGrid board, Pose pose) {
    Direction back = pose.facing().opposite();
    int steps = 0;
    while (Cube.isTile(board.get(pose.tile().step(back, steps + 1)))) {
      steps++;
    }
    return new Pose(pose.tile().step(back, steps), pose.facing());
  }
}
