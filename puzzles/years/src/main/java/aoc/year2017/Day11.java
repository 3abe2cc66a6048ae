package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;

/**
 * Day 11: Hex Ed.
 *
 * <p>Techniques: geometry, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you give the hexagons coordinates, so that each direction is a fixed step?</i>
 *
 * <p>Draw them on squared paper, so that a step north is two rows up, and a step north-east is one
 * row up and one column right. Add up the steps. On the way home each column then costs a step and
 * brings one row for free, and any rows that are left cost half a step each.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How cheaply can you tell the distance from any one place?</i>
 *
 * <p>With coordinates it is a small formula. So work it out after every step of the path, and keep
 * the greatest.
 */
@AutoService(Day.class)
public final class Day11 extends Day {

  private final Function<Input, int[]> walked = shared(Day11::distances);

  @Override
  public List<Example> examples() {
    // Three steps out, and one of them back.
    return List.of(Example.of("nw,n,nw,se\n").part1(2).part2(3));
  }

  @Override
  public Object part1(Input input) {
    int[] distances = walked.apply(input);
    return distances[distances.length - 1];
  }

  @Override
  public Object part2(Input input) {
    return Arrays.stream(walked.apply(input)).max();
  }

  /** The distance from the start after each step. */
  private static int[] distances(Input input) {
    List<Line> steps = input.trimmed().line().split(",");
    int[] distances = new int[steps.size()];
    Point at = Point.ORIGIN;
    for (int i = 0; i < distances.length; i++) {
      at = at.plus(offset(steps.get(i)));
      int columns = Math.abs(at.x());
      distances[i] = columns + Math.max(0, Math.abs(at.y()) - columns) / 2;
    }
    return distances;
  }

  private static Point offset(Line step) {
    return switch (step.text()) {
      case "n" -> new Point(0, -2);
      case "ne" -> new Point(1, -1);
      case "se" -> new Point(1, 1);
      case "s" -> new Point(0, 2);
      case "sw" -> new Point(-1, 1);
      case "nw" -> new Point(-1, -1);
      default -> throw step.expected("n, ne, se, s, sw or nw");
    };
  }
}
