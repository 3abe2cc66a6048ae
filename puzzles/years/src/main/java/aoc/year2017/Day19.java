package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 19: A Series of Tubes.
 *
 * <p>Techniques: grids, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>When does the packet have to make a choice?</i>
 *
 * <p>Only at a corner whose way ahead is blank, where it turns to the side on which the line goes
 * on. Everywhere else it goes straight, so crossings need no care, and it stops where the line
 * ends. Do not trim the input: its leading spaces are part of the map.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What could you count on the walk that you already make?</i>
 *
 * <p>Count every square that the packet stands on, the first and the last included, and a crossing
 * each time that it passes. The blank square after the end does not count.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  private record Trip(String letters, int steps) {}

  private final Function<Input, Trip> trip = shared(Day19::follow);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(" |     \n E +-F \n | |   \n +L+   \n       \n").part1("ELF").part2(10));
  }

  @Override
  public Object part1(Input input) {
    String letters = trip.apply(input).letters();
    if (letters.isEmpty()) {
      throw new BadInputException("the path passes no letter");
    }
    return letters;
  }

  @Override
  public Object part2(Input input) {
    return trip.apply(input).steps();
  }

  private static Trip follow(Input input) {
    List<Line> lines = input.lines().stream().dropWhile(line -> line.text().isBlank()).toList();
    lines.stream()
        .filter(line -> line.length() > 0)
        .forEach(line -> line.only(" |-+ABCDEFGHIJKLMNOPQRSTUVWXYZ"));
    if (lines.isEmpty() || !lines.get(0).text().strip().equals("|")) {
      throw new BadInputException("expected just one \"|\" at the top of the diagram", 1, 0);
    }
    CharGrid diagram = CharGrid.of(lines);
    Budget budget =
        new Budget(4L * diagram.width() * diagram.height(), "the path runs in a circle");
    StringBuilder letters = new StringBuilder();
    Direction heading = Direction.DOWN;
    int steps = 0;
    for (Point at = new Point(diagram.row(0).indexOf('|'), 0);
        isPath(diagram, at);
        at = at.step(heading)) {
      budget.spend(1);
      steps++;
      char here = diagram.get(at);
      if (Character.isLetter(here)) {
        letters.append(here);
      }
      if (here == '+' && !isPath(diagram, at.step(heading))) {
        boolean left = isPath(diagram, at.step(heading.turnLeft()));
        if (left && isPath(diagram, at.step(heading.turnRight()))) {
          throw lines.get(at.y()).slice(at.x()).error("the path forks");
        }
        heading = left ? heading.turnLeft() : heading.turnRight();
      }
    }
    return new Trip(letters.toString(), steps);
  }

  private static boolean isPath(CharGrid diagram, Point point) {
    return diagram.get(point) > ' ';
  }
}
