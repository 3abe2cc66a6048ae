package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 17: Set and Forget.
 *
 * <p>Part 2 leans on the scaffold being one line that crosses itself: going straight wherever
 * possible then visits all of it. The day checks that, and that a {@link MovementRoutine} can hold
 * this path, and declines otherwise.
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
        .filter(
            point ->
                isScaffold(view, point)
                    && point.neighbours().stream().allMatch(next -> isScaffold(view, next)))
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
    robot.readText();
    return robot.read();
  }

  private static String path(CharGrid view) {
    List<Point> robots =
        ROBOT.chars().mapToObj(arrow -> view.findAll((char) arrow)).flatMap(List::stream).toList();
    if (robots.size() != 1) {
      throw new BadInputException(
          "expected one robot in the camera's view, but found " + robots.size());
    }
    Point at = robots.get(0);
    Direction heading = Direction.of(view.get(at));
    Set<Point> unvisited = new HashSet<>(view.findAll('#'));
    StringBuilder path = new StringBuilder();
    while (!unvisited.isEmpty()) {
      if (path.length() > 4 * view.width() * view.height()) {
        throw new DeclinedException("going straight leads in a circle");
      }
      if (isScaffold(view, at.step(heading))) {
        at = at.step(heading);
        unvisited.remove(at);
        path.append('F');
      } else if (isScaffold(view, at.step(heading.turnLeft()))) {
        heading = heading.turnLeft();
        path.append('L');
      }
      // At the very start, the scaffold may lie behind the robot.
      else if (isScaffold(view, at.step(heading.turnRight())) || path.isEmpty()) {
        heading = heading.turnRight();
        path.append('R');
      } else {
        throw new DeclinedException("going straight does not visit all of the scaffold");
      }
    }
    return path.toString();
  }

  private static boolean isScaffold(CharGrid view, Point point) {
    return view.get(point) == '#' || ROBOT.indexOf(view.get(point)) >= 0;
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
