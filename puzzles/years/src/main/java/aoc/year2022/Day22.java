package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Pose;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Day 22: Monkey Map.
 *
 * <p>Techniques: grids, simulation, geometry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can one function tell where a single step leads, before you decide whether to take it?</i>
 *
 * <p>Walk one tile at a time. If the place ahead is on the board, the step leads there. If it is
 * blank or beyond the text, look backwards from where you stand, to the last tile before the next
 * blank. Only then check for a wall, and if there is one, stay where you are:
 *
 * <pre>{@code
 * ..#..>      one step right leads to the first tile of this row
 * #....>      here that tile is a wall, so you stay
 * }</pre>
 *
 * <p>The rows differ in length, and their leading spaces matter, so do not trim them. Numbers in
 * the path can have several digits, and the path ends with a number. The password counts rows and
 * columns from 1.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If you knew which way each face points once it is folded, could you tell which face lies
 * over an edge?</i>
 *
 * <p>Only the step off the board changes. You can fold a paper copy of your input and write out its
 * 14 edges, but the example has another layout. To fold any layout, first get the side of a face:
 * the square root of a sixth of the tiles. Then give each face three directions in space: where its
 * right, its down and its outside point.
 *
 * <p>Start with x, y and z on any face, and spread to its neighbours on the board. Going over an
 * edge, the way that you were heading becomes the new outside, and your heading becomes the
 * opposite of the old outside. The direction along the edge stays:
 *
 * <pre>{@code
 *                face   reached by       right   down   outside
 *   A            A                        +x      +y      +z
 * B C D E        C      down from A       +x      -z      +y
 *   F            D      right from C      -y      -z      +x
 *                E      right from D      -x      -z      -y
 *                B      left from C       +y      -z      -x
 *                F      down from C       +x      -y      -z
 * }</pre>
 *
 * <p>The same rule takes you over an edge that is cut open. Leave A upwards, which is -y. You come
 * to the face whose outside is -y, which is E. You now head against A's outside, -z, and on E that
 * is down. So you enter E by its top side, facing down.
 *
 * <p>Where on that side? You stay as far from the side of the face on your left hand as you were.
 * Going up A in its first column, you have that side right beside you. Going down E, your left hand
 * is at its last column, so you enter there. If that tile is a wall, keep your old facing as well
 * as your place.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts share the walk, and hand it their rule for a step off the board. {@link Cube} does
 * the folding.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final List<Direction> FACINGS =
      List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP);
  private static final int MOST_STEPS = 2_000_000;
  private static final char NO_TURN = ' ';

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
    Notes notes = parse(input);
    return password(follow(notes, pose -> oppositeEdge(notes.board(), pose)));
  }

  @Override
  public Object part2(Input input) {
    Notes notes = parse(input);
    return password(follow(notes, new Cube(notes.board())::overEdge));
  }

  private record Notes(CharGrid board, List<Move> path) {}

  /** So many steps, and then a turn: L, R or none. */
  private record Move(int steps, char turn) {}

  private static long password(Pose end) {
    return 1000L * (end.at().y() + 1) + 4L * (end.at().x() + 1) + FACINGS.indexOf(end.facing());
  }

  private static Pose follow(Notes notes, UnaryOperator<Pose> overEdge) {
    Pose pose = new Pose(new Point(notes.board().row(0).indexOf('.'), 0), Direction.RIGHT);
    for (Move move : notes.path()) {
      pose = walk(pose, move.steps(), notes.board(), overEdge);
      pose =
          switch (move.turn()) {
            case 'L' -> pose.turnLeft();
            case 'R' -> pose.turnRight();
            default -> pose;
          };
    }
    return pose;
  }

  private static Pose walk(Pose from, int steps, CharGrid board, UnaryOperator<Pose> overEdge) {
    Pose pose = from;
    for (int step = 0; step < steps; step++) {
      Pose next = Cube.isTile(board.get(pose.ahead())) ? pose.forward() : overEdge.apply(pose);
      if (board.get(next.at()) == '#') {
        break;
      }
      pose = next;
    }
    return pose;
  }

  private static Pose oppositeEdge(CharGrid board, Pose pose) {
    Direction back = pose.facing().opposite();
    int steps = 0;
    while (Cube.isTile(board.get(pose.at().step(back, steps + 1)))) {
      steps++;
    }
    return new Pose(pose.at().step(back, steps), pose.facing());
  }

  private static Notes parse(Input input) {
    List<List<Line>> paragraphs = input.trimmed().paragraphs(2);
    List<Line> rows = paragraphs.get(0);
    List<Line> path = paragraphs.get(1);
    rows.forEach(row -> row.only(" .#"));
    if (path.size() > 1) {
      throw path.get(1).expected("nothing after the path");
    }
    if (!rows.get(0).contains(".")) {
      throw rows.get(0).expected("an open tile in the top row");
    }
    return new Notes(CharGrid.of(rows), moves(path.get(0)));
  }

  private static List<Move> moves(Line path) {
    String text = path.only("0123456789LR") + NO_TURN;
    Budget budget = new Budget(MOST_STEPS, "the path has more than " + MOST_STEPS + " steps");
    List<Move> moves = new ArrayList<>();
    int start = 0;
    for (int end = 0; end < text.length(); end++) {
      if (!Character.isDigit(text.charAt(end))) {
        int steps = start == end ? 0 : path.slice(start, end).toInt(0, MOST_STEPS);
        budget.spend(steps);
        moves.add(new Move(steps, text.charAt(end)));
        start = end + 1;
      }
    }
    return moves;
  }
}
