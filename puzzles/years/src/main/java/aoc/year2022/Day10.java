package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 10: Cathode-Ray Tube.
 *
 * <p>Techniques: interpreters.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is X during each cycle, as opposed to after it?</i>
 *
 * <p>Make a list with an entry for each cycle. Every instruction appends the current X once; an
 * addition appends it a second time, and only then changes it. The cycles count from 1, and your
 * list probably from 0.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which column is drawn during a cycle?</i>
 *
 * <p>With the cycles counted from 0, it is the remainder by the screen's width, and the row is the
 * quotient. Light the pixel if that column is within 1 of X during the cycle. Print the rows, and
 * read the letters.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  private static final int WIDTH = 40;
  private static final int HEIGHT = 6;
  private static final int FIRST_SAMPLE = 20;
  private static final int LAST_SAMPLE = 220;

  @Override
  public List<Example> examples() {
    // X is 2, -1 and 1 on the first three rows, and then -1: bars of 4, 1, 3, 1, 1 and 1 pixels.
    String noop = "noop\n";
    String program =
        "addx 1\n"
            + noop.repeat(36)
            + "addx -3\n"
            + noop.repeat(38)
            + "addx 2\n"
            + noop.repeat(38)
            + "addx -2\n"
            + noop.repeat(120);
    return List.of(Example.of(program).part1(2 * 20 - 60 + 100 - 140 - 180 - 220).part2("F"));
  }

  @Override
  public Object part1(Input input) {
    List<Long> xs = trace(input, LAST_SAMPLE);
    return IntStream.iterate(FIRST_SAMPLE, cycle -> cycle <= LAST_SAMPLE, cycle -> cycle + WIDTH)
        .mapToLong(cycle -> cycle * xs.get(cycle - 1))
        .sum();
  }

  @Override
  public Object part2(Input input) {
    List<Long> xs = trace(input, WIDTH * HEIGHT);
    CharGrid screen = new CharGrid(WIDTH, HEIGHT, '.');
    for (Point pixel : screen.points()) {
      if (Math.abs(xs.get(pixel.y() * WIDTH + pixel.x()) - pixel.x()) <= 1) {
        screen.set(pixel, '#');
      }
    }
    return screen;
  }

  private static List<Long> trace(Input input, int cyclesNeeded) {
    List<Long> xs = new ArrayList<>();
    long x = 1;
    for (Line line : input.trimmed().lines()) {
      xs.add(x);
      if (!line.text().equals("noop")) {
        xs.add(x);
        x += line.fields("addx {}").get(0).toInt();
      }
    }
    // The cycle after the last instruction still has a known value.
    xs.add(x);
    if (xs.size() < cyclesNeeded) {
      throw new BadInputException("the program ends before cycle " + cyclesNeeded);
    }
    return xs;
  }
}
