package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/**
 * Day 19: Tractor Beam.
 *
 * <p>Techniques: Intcode, geometry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many questions does one run of the program answer?</i>
 *
 * <p>It answers one, and halts. So start from a fresh copy for every point, send x and then y, and
 * add up the outputs.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which two corners of the square decide whether all of it is in the beam?</i>
 *
 * <p>The bottom left and the top right do, because the beam of a real input is a wedge that spreads
 * from the emitter. If the bottom left corner sticks out, move the square right; if the top right
 * one does, move it down; stop when both are inside. The far corners lie 99 away, not 100, and a
 * few rows near the emitter have no beam at all.
 *
 * <h2>The code</h2>
 *
 * <p>Each edge of the beam is straight, so the square can slide many steps at once. The day then
 * checks the other corners and the middle, and declines if the beam has another shape.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  static final Parameter SIZE =
      Parameter.of("size", 50, "the side of the scanned area, or of the ship").inPart2(100);
  private static final int FURTHEST = 10_000;

  /** Follows one edge of the beam across lines, which are rows or columns, ever further out. */
  private static final class Edge {
    private final BiPredicate<Integer, Integer> pulledAlongLine;
    private int lastLine = 1;
    private int position;

    Edge(BiPredicate<Integer, Integer> pulledAlongLine) {
      this.pulledAlongLine = pulledAlongLine;
    }

    /** The first position along a line that is in the beam. */
    int crossing(int line) {
      // The edge is straight, so what lay just outside it last time, scaled up, still does.
      int outside = Math.min(FURTHEST, (position - 1) * line / lastLine);
      if (outside > position && !pulledAlongLine.test(outside, line)) {
        position = outside;
      }
      while (position < FURTHEST && !pulledAlongLine.test(position, line)) {
        position++;
      }
      lastLine = Math.max(1, line);
      return position;
    }
  }

  @Override
  public List<Example> examples() {
    // The beam holds the points with y <= 2x and x <= 2y. The ship first fits at 99,99.
    return List.of(
        Example.of(
                "3,31,3,32,1002,31,2,33,1002,32,2,34,7,33,32,33,7,34,31,34,1,33,34,33,1008,"
                    + "33,0,33,4,33,99,0,0,0,0\n")
            .part1(1250)
            .part2(990_099));
  }

  @Override
  public Object part1(Input input) {
    Intcode drone = Intcode.load(input);
    int size = input.getInt(SIZE, 1, 1000);
    return IntStream.range(0, size * size).filter(i -> isPulled(drone, i % size, i / size)).count();
  }

  @Override
  public Object part2(Input input) {
    Intcode drone = Intcode.load(input);
    int far = input.getInt(SIZE, 1, 1000) - 1;
    Edge left = new Edge((along, line) -> isPulled(drone, along, line));
    Edge top = new Edge((along, line) -> isPulled(drone, line, along));
    int x;
    int y = 0;
    int before;
    do {
      before = y;
      x = left.crossing(y + far);
      y = top.crossing(x + far);
    } while (y != before && y < FURTHEST);
    if (x < FURTHEST
        && y < FURTHEST
        && isPulled(drone, x, y)
        && isPulled(drone, x + far, y + far)
        && isPulled(drone, x + far / 2, y + far / 2)) {
      return FURTHEST * x + y;
    }
    throw new DeclinedException("the beam is no wedge that the ship fits into");
  }

  private static boolean isPulled(Intcode drone, int x, int y) {
    return drone.copy().send(x).send(y).read("a drone's state", 0, 1) == 1;
  }
}
