package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Day 8: Two-Factor Authentication.
 *
 * <p>Techniques: grids, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where does the pixel at index i end up when its row is rotated?</i>
 *
 * <p>At i plus the amount, wrapped round by the remainder of the row's length; a column is the same
 * with the height. Copy the row or column first, or you will read pixels that you have already
 * overwritten. Obey all the instructions on a grid, and count what is lit.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Have you looked at the screen?</i>
 *
 * <p>Print the final grid, with a dense character for a lit pixel and a space for a dark one, and
 * read the capital letters. If they are garbled although the count was right, a rotation goes the
 * wrong way or mixes up rows and columns.
 *
 * <h2>The code</h2>
 *
 * <p>Rotating a row and a column are the same thing, done to a different list of pixels.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  static final Parameter WIDTH = Parameter.of("width", 50, "the screen's columns");
  static final Parameter HEIGHT = Parameter.of("height", 6, "the screen's rows");

  private final Function<Input, CharGrid> screen = shared(Day08::screen);

  @Override
  public List<Example> examples() {
    // A bar sinks to the bottom, a post joins it, and that makes an L.
    return List.of(
        Example.of(
                "rect 3x1\nrotate row y=0 by 1\nrotate column x=1 by 5\nrotate column x=2 by 5\nrotate column x=3 by 5\nrect 1x6\n")
            .part1(9)
            .part2("L"));
  }

  @Override
  public Object part1(Input input) {
    return screen.apply(input).count('#');
  }

  @Override
  public Object part2(Input input) {
    return screen.apply(input);
  }

  private static CharGrid screen(Input input) {
    CharGrid screen =
        new CharGrid(input.getInt(WIDTH, 1, 1000), input.getInt(HEIGHT, 1, 1000), '.');
    for (Line line : input.trimmed().lines()) {
      if (line.startsWith("rotate row")) {
        List<Line> fields = line.fields("rotate row y={} by {}");
        int y = fields.get(0).toInt(0, screen.height() - 1);
        rotate(
            screen,
            IntStream.range(0, screen.width()).mapToObj(x -> new Point(x, y)).toList(),
            fields.get(1));
      } else if (line.startsWith("rotate")) {
        List<Line> fields = line.fields("rotate column x={} by {}");
        int x = fields.get(0).toInt(0, screen.width() - 1);
        rotate(
            screen,
            IntStream.range(0, screen.height()).mapToObj(y -> new Point(x, y)).toList(),
            fields.get(1));
      } else {
        List<Line> fields = line.fields("rect {}x{}");
        light(
            screen,
            fields.get(0).toInt(0, screen.width()),
            fields.get(1).toInt(0, screen.height()));
      }
    }
    return screen;
  }

  private static void light(CharGrid screen, int width, int height) {
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        screen.set(x, y, '#');
      }
    }
  }

  private static void rotate(CharGrid screen, List<Point> pixels, Line amount) {
    List<Character> values = new ArrayList<>();
    pixels.forEach(pixel -> values.add(screen.get(pixel)));
    Collections.rotate(values, amount.toInt(0, Integer.MAX_VALUE));
    for (int i = 0; i < pixels.size(); i++) {
      screen.set(pixels.get(i), values.get(i));
    }
  }
}
