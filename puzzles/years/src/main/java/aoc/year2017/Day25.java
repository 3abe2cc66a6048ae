package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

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
 * up. Equal blocks are one object, which holds its own visits, so a look-up needs no hashing.
 * {@link Day25Plain} takes every step.
 */
@AutoService(Day.class)
public final class Day25 extends Day {

  private static final int MOST_REMEMBERED = 1_000_000;

  /**
   * A pattern of bits.
   *
   * @param visits those known so far, at 2 × state + the side of entry. A block that is not
   *     remembered has no room for any.
   */
  private record Block(long bits, @Nullable Visit[] visits) {}

  /** What a visit leaves behind. The move is -1 or 1 if the cursor has left the block. */
  private record Visit(Block block, int state, int move, int steps) {}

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
    Machine machine = new Machine(blueprint);
    Block[] tape = new Block[2 * (blueprint.steps() / Long.SIZE) + 5];
    Block blank = machine.block(0);
    int at = tape.length / 2;
    int ones = 0;
    Visit last = new Visit(blank, blueprint.start(), 1, 0);
    for (int left = blueprint.steps(); left > 0; left -= last.steps()) {
      Block block = tape[at] == null ? blank : tape[at];
      last = machine.visit(block, last.state(), last.move() < 0, left);
      ones += Long.bitCount(last.block().bits()) - Long.bitCount(block.bits());
      tape[at] = last.block();
      at += last.move();
    }
    return ones;
  }

  private static final class Machine {
    private final Blueprint blueprint;
    private final Map<Long, Block> blocks = new HashMap<>();

    Machine(Blueprint blueprint) {
      this.blueprint = blueprint;
    }

    Block block(long bits) {
      int entries = blueprint.rules().size();
      return blocks.size() < MOST_REMEMBERED / entries
          ? blocks.computeIfAbsent(bits, key -> new Block(bits, new Visit[entries]))
          : blocks.getOrDefault(bits, new Block(bits, new Visit[0]));
    }

    Visit visit(Block block, int state, boolean fromRight, int mostSteps) {
      int entry = 2 * state + (fromRight ? 1 : 0);
      boolean remembers = entry < block.visits().length;
      Visit visit = remembers ? block.visits()[entry] : null;
      if (visit == null || visit.steps() > mostSteps) {
        // A visit that is cut short ends the run, so it is never looked up.
        visit = simulate(block.bits(), state, fromRight ? Long.SIZE - 1 : 0, mostSteps);
        if (remembers) {
          block.visits()[entry] = visit;
        }
      }
      return visit;
    }

    private Visit simulate(long firstBits, int firstState, int firstCursor, int mostSteps) {
      long bits = firstBits;
      int state = firstState;
      int cursor = firstCursor;
      int steps = 0;
      for (; steps < mostSteps && cursor >= 0 && cursor < Long.SIZE; steps++) {
        Blueprint.Rule rule = blueprint.rule(state, (int) (bits >>> cursor) & 1);
        bits = (bits & ~(1L << cursor)) | ((long) rule.write() << cursor);
        cursor += rule.move();
        state = rule.next();
      }
      return new Visit(block(bits), state, Math.floorDiv(cursor, Long.SIZE), steps);
    }
  }
}
