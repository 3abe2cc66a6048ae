package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 1: Secret Entrance.
 *
 * <p>Techniques: modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does your language give for the remainder of a negative number?</i>
 *
 * <p>The dial's position is a remainder by 100, but many languages make that negative after a turn
 * to the left. Use a remainder that is never negative, and count the turns that end on 0. A turn
 * can be longer than a full circle.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does a turn that starts on 0 pass it?</i>
 *
 * <p>It does not, unless it comes all the way round, and that is where most formulas fail. Turning
 * right from position p by d clicks meets 0 exactly (p + d) / 100 times, rounded down. Turning left
 * is the same in a mirror, where the dial stands at (100 - p) modulo 100. Moving click by click is
 * fast enough to check this.
 */
@AutoService(Day.class)
public final class Day01 extends Day {
  private static final int POSITIONS = 100;
  private static final int START = 50;

  private record Zeros(long stops, long clicks) {}

  private final Function<Input, Zeros> zeros = shared(Day01::turnDial);

  @Override
  public List<Example> examples() {
    // The dial stops at 0, 95, 5 and 0. The third turn passes 0 three times.
    return List.of(Example.of("R50\nL5\nR210\nL5\n").part1(2).part2(5));
  }

  @Override
  public Object part1(Input input) {
    return zeros.apply(input).stops();
  }

  @Override
  public Object part2(Input input) {
    return zeros.apply(input).clicks();
  }

  private static Zeros turnDial(Input input) {
    long dial = START;
    long stops = 0;
    long clicks = 0;
    for (Line line : input.trimmed().lines()) {
      int sense = line.slice(0, 1).only("LR").equals("R") ? 1 : -1;
      long distance = line.slice(1).toInt(0, Integer.MAX_VALUE);
      clicks += (Math.floorMod(sense * dial, POSITIONS) + distance) / POSITIONS;
      dial = Math.floorMod(dial + sense * distance, POSITIONS);
      stops += dial == 0 ? 1 : 0;
    }
    return new Zeros(stops, clicks);
  }
}
