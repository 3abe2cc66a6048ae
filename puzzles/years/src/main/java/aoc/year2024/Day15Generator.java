package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/**
 * A walled square of boxes and a few inner walls, with the robot at its middle and free to move,
 * and then lines of moves. The boxes are dense enough to be pushed in rows and in pyramids.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int side = choices.side(6, 50);
    CharGrid map =
        Layouts.grid(
            choices,
            side,
            side,
            place -> {
              boolean border = place.x() % (side - 1) == 0 || place.y() % (side - 1) == 0;
              return border || choices.chance(0.08) ? '#' : choices.chance(0.28) ? 'O' : '.';
            });
    Point robot = new Point(side / 2 - 1, side / 2 - 1);
    map.set(robot, '@');
    choices.assume(robot.neighbours().stream().anyMatch(next -> map.get(next) == '.'));
    return map
        + "\n\n"
        + choices.lines(
            choices.side(1, 20),
            () -> choices.text(choices.side(1, 1000), () -> choices.pick("<>^v")));
  }
}
