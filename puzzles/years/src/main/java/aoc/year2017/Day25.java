package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 25: The Halting Problem.
 *
 * <p>Techniques: simulation, parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What table is hidden in all that prose?</i>
 *
 * <p>For each state and each value under the cursor, the blueprint gives three things: a value to
 * write, a way to move and the next state. Read those into a table, and take the steps one by one.
 * The tape grows both ways, so keep the set of places that hold a one, or start in the middle of a
 * large array.
 *
 * <h2>The code</h2>
 *
 * <p>The tape is cut into blocks of 64 slots. What the machine does between entering a block and
 * leaving it depends only on the block's bits, the state and the side of entry. The machine sweeps
 * over the same few patterns again and again, so each such visit is simulated once and then looked
 * up. {@link Day25Plain} takes every step.
 */
@AutoService(Day.class)
public final class Day25 extends Day {

  /** The cursor is a slot of the block, or just beyond it once it has left. */
  private record Situation(long bits, int state, int cursor) {}

  private record Visit(Situation end, int steps) {}

  private static final int MOST_REMEMBERED = 100_000;

  @Override
  public List<Example> examples() {
    // It writes a 1 in every second slot on its way to the right.
    return List.of(
        Example.of(
"""
Begin in state A.
Perform a diagnostic checksum after 201 steps.

In state A:
  If the current value is 0:
    - Write the value 1.
    - Move one slot to the right.
    - Continue with state B.
  If the current value is 1:
    - Write the value 1.
    - Move one slot to the left.
    - Continue with state A.

In state B:
  If the current value is 0:
    - Write the value 0.
    - Move one slot to the right.
    - Continue with state A.
  If the current value is 1:
    - Write the value 0.
    - Move one slot to the left.
    - Continue with state B.
""")
            .part1(101));
  }

  @Override
  public Object part1(Input input) {
    Blueprint blueprint = Blueprint.parse(input);
    long[] tape = new long[2 * (blueprint.steps() / Long.SIZE) + 5];
    Map<Situation, Visit> known = new HashMap<>();
    int block = tape.length / 2;
    int state = blueprint.start();
    int cursor = 0;
    for (int left = blueprint.steps(); left > 0; ) {
      Situation start = new Situation(tape[block], state, cursor);
      Visit visit = known.get(start);
      if (visit == null || visit.steps() > left) {
        // A visit that is cut short ends the run, so it is never looked up.
        visit = simulate(blueprint, start, left);
        if (known.size() < MOST_REMEMBERED) {
          known.put(start, visit);
        }
      }
      tape[block] = visit.end().bits();
      state = visit.end().state();
      block += Math.floorDiv(visit.end().cursor(), Long.SIZE);
      cursor = Math.floorMod(visit.end().cursor(), Long.SIZE);
      left -= visit.steps();
    }
    return Arrays.stream(tape).map(Long::bitCount).sum();
  }

  private static Visit simulate(Blueprint blueprint, Situation start, int mostSteps) {
    long bits = start.bits();
    int state = start.state();
    int cursor = start.cursor();
    int steps = 0;
    for (; steps < mostSteps && cursor >= 0 && cursor < Long.SIZE; steps++) {
      Blueprint.Rule rule = blueprint.rule(state, (int) (bits >>> cursor) & 1);
      bits = (bits & ~(1L << cursor)) | ((long) rule.write() << cursor);
      cursor += rule.move();
      state = rule.next();
    }
    return new Visit(new Situation(bits, state, cursor), steps);
  }
}
