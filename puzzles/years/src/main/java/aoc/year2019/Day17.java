package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Pose;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 17: Set and Forget.
 *
 * <p>Techniques: Intcode, grids, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What sets a crossing apart from every other piece of scaffold?</i>
 *
 * <p>It has scaffold on all four sides. Run the program to its end, turn its output into
 * characters, and cut that into rows. The robot stands on scaffold too, the edge of the view is
 * open space, and the output ends with an empty line.
 *
 * <pre>
 * ..###
 * ..#.#
 * ^####     one crossing, at column 2 and row 2, counted from 0
 * ..#..
 * </pre>
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Find the whole path first, and shorten it afterwards. What if the robot never turns at a
 * crossing?</i>
 *
 * <p>In every real input the scaffold is one line that crosses itself. So go straight for as long
 * as you can, turn to whichever side has scaffold, and stop at the dead end. Write this as moves,
 * each a turn and a count of steps. What remains is dictionary compression, by backtracking:
 *
 * <pre>
 * R,4,L,2   L,6,L,6,R,2   R,4,L,2   R,8   L,6,L,6,R,2
 *    A           B           A       C         B
 * </pre>
 *
 * <p>What is left of the path must start with a function that you have, or else with a new one, if
 * you have fewer than three. Try each known function that fits, then each length for a new one, and
 * go back when you are stuck. The limit of 20 characters counts the commas, and holds for the main
 * routine too, which so has at most ten calls. Real paths need no cut within a move.
 *
 * <p>Start a fresh copy of the program, with address 0 changed. Send each line as character codes,
 * with a newline; a count of 12 is two characters. Decline the video feed. The program still prints
 * maps and prompts, and the dust is its last output.
 *
 * <h2>The code</h2>
 *
 * <p>It checks that going straight visits all of the scaffold, and that a {@link MovementRoutine}
 * can hold this path, and declines otherwise. That class cuts within a move too, if it must.
 */
@AutoService(Day.class)
public final class Day17 extends Day {
  private static final String ROBOT = "^v<>";

  @Override
  public List<Example> examples() {
    // It shows a line that crosses itself at 2,2. Awake, it takes five lines and reports 1234.
    return List.of(
        Example.of(
                "1,36,37,38,109,41,204,0,109,1,1205,0,6,1005,38,35,3,39,1008,39,10,39,1,40,"
                    + "39,40,1008,40,5,39,1006,39,16,104,1234,99,1,0,0,0,0,46,46,35,35,35,10,46,"
                    + "46,35,46,35,10,94,35,35,35,35,10,46,46,35,46,46,10,10\n")
            .part1(4)
            .part2(1234));
  }

  @Override
  public Object part1(Input input) {
    CharGrid view = view(Intcode.load(input));
    return view.points().stream()
        .filter(point -> isCrossing(view, point))
        .mapToLong(point -> (long) point.x() * point.y())
        .sum();
  }

  @Override
  public Object part2(Input input) {
    Intcode robot = Intcode.load(input);
    List<String> routine =
        MovementRoutine.pack(path(view(robot.copy())))
            .orElseThrow(
                () -> new DeclinedException("the straight path does not fit into three functions"));
    robot.set(0, 2);
    routine.forEach(robot::sendLine);
    robot.sendLine("n").finish();
    robot.readText(); // The maps and prompts come before the dust.
    return robot.read();
  }

  /** The way over all the scaffold: L and R for turns, and F for each step forward. */
  private static String path(CharGrid view) {
    Pose robot = robot(view);
    Set<Point> unvisited = new HashSet<>(view.findAll('#'));
    StringBuilder path = new StringBuilder();
    while (!unvisited.isEmpty()) {
      if (path.length() > 4 * view.width() * view.height()) {
        throw new DeclinedException("going straight leads in a circle");
      }
      if (isScaffold(view, robot.ahead())) {
        robot = robot.forward();
        unvisited.remove(robot.at());
        path.append('F');
      } else if (isScaffold(view, robot.turnLeft().ahead())) {
        robot = robot.turnLeft();
        path.append('L');
      } else if (isScaffold(view, robot.turnRight().ahead()) || path.isEmpty()) {
        // At the very start, the scaffold may lie behind the robot.
        robot = robot.turnRight();
        path.append('R');
      } else {
        throw new DeclinedException("going straight does not visit all of the scaffold");
      }
    }
    return path.toString();
  }

  private static boolean isCrossing(CharGrid view, Point point) {
    return isScaffold(view, point)
        && point.neighbours().stream().allMatch(next -> isScaffold(view, next));
  }

  private static boolean isScaffold(CharGrid view, Point point) {
    return view.get(point) == '#' || ROBOT.indexOf(view.get(point)) >= 0;
  }

  private static Pose robot(CharGrid view) {
    List<Point> robots =
        ROBOT.chars().mapToObj(arrow -> view.findAll((char) arrow)).flatMap(List::stream).toList();
    if (robots.size() != 1) {
      throw new BadInputException(
          "expected one robot in the camera's view, but found " + robots.size());
    }
    return new Pose(robots.get(0), Direction.of(view.get(robots.get(0))));
  }

  private static CharGrid view(Intcode camera) {
    camera.finish();
    String text = camera.readText().stripTrailing();
    if (camera.hasOutput()
        || !text.matches("[.#^v<>X\n]+")
        || text.lines().map(String::length).distinct().count() != 1) {
      throw new BadInputException("the program's output is not a view of scaffolds");
    }
    return CharGrid.of(text.lines().toList());
  }
}
