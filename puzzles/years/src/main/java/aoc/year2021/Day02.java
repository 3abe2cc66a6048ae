package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 2: Dive!
 *
 * <p>Techniques: simulation, parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which two numbers say where the submarine is?</i>
 *
 * <p>Keep a position and a depth, and let each line's word choose which one its number changes.
 * Going up makes the depth smaller.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which command changes the depth now?</i>
 *
 * <p>Only going forward does, by the aim times the distance. The other two change the aim alone, so
 * take their old effect on the depth out.
 *
 * <h2>The code</h2>
 *
 * <p>What part 1 calls the depth is what part 2 calls the aim, so one pass over the course serves
 * both.
 */
@AutoService(Day.class)
public final class Day02 extends Day {
  private record Submarine(long position, long aim, long depth) {
    Submarine forward(long units) {
      return new Submarine(
          position + units, aim, Math.addExact(depth, Math.multiplyExact(aim, units)));
    }

    Submarine down(long units) {
      return new Submarine(position, aim + units, depth);
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("forward 4\ndown 3\nforward 2\nup 1\nforward 5\n").part1(22).part2(176));
  }

  @Override
  public Object part1(Input input) {
    Submarine end = follow(input);
    return Math.multiplyExact(end.position(), end.aim());
  }

  @Override
  public Object part2(Input input) {
    Submarine end = follow(input);
    return Math.multiplyExact(end.position(), end.depth());
  }

  private static Submarine follow(Input input) {
    Submarine submarine = new Submarine(0, 0, 0);
    for (Line line : input.trimmed().lines()) {
      List<Line> command = line.fields("{} {}");
      int units = command.get(1).toInt(0, Integer.MAX_VALUE);
      submarine =
          switch (command.get(0).text()) {
            case "forward" -> submarine.forward(units);
            case "down" -> submarine.down(units);
            case "up" -> submarine.down(-units);
            default -> throw command.get(0).expected("forward, down or up");
          };
    }
    return submarine;
  }
}
