package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A blueprint of six states with any rules, to be run for over twelve million steps. Most such
 * machines run off along the tape, or are stuck on a few slots. Real ones sweep to and fro over a
 * few thousand, so machines are drawn until one does.
 */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  private static final int STATES = 6;
  private static final int REAL_STEPS = 12_000_000;

  /** A short trial rules out nearly all machines. */
  private static final int TRIAL_STEPS = 3000;

  private static final String STATE =
"""

In state %s:
  If the current value is 0:
%s
  If the current value is 1:
%s
""";

  private record Rule(int write, int move, int next) {
    String text() {
      return
"""
    - Write the value %s.
    - Move one slot to the %s.
    - Continue with state %s.\
"""
          .formatted(write, move < 0 ? "left" : "right", Names.UPPER.charAt(next));
    }
  }

  @Override
  public String generate(Choices choices) {
    int states = Math.min(STATES, choices.side(2, STATES));
    int least = Math.min(REAL_STEPS, choices.count(6, REAL_STEPS));
    int steps = choices.between(least, least + least / 12);
    List<Rule> rules =
        choices.until(
            () -> choices.list(2 * states, () -> rule(choices, states)),
            made -> steps < TRIAL_STEPS || (sweeps(made, TRIAL_STEPS) && sweeps(made, steps)));
    StringBuilder blueprint =
        new StringBuilder(
            "Begin in state A.\nPerform a diagnostic checksum after %s steps.\n".formatted(steps));
    for (int state = 0; state < states; state++) {
      blueprint.append(
          STATE.formatted(
              Names.UPPER.charAt(state),
              rules.get(2 * state).text(),
              rules.get(2 * state + 1).text()));
    }
    return blueprint.toString().stripTrailing();
  }

  private static Rule rule(Choices choices, int states) {
    return new Rule(
        choices.chance(0.35) ? 0 : 1, choices.chance(0.5) ? -1 : 1, choices.between(0, states - 1));
  }

  /** Whether it uses every state, and a stretch of tape that is near the root of its steps. */
  private static boolean sweeps(List<Rule> rules, int steps) {
    int root = (int) StrictMath.sqrt(steps);
    Rule[] table = rules.toArray(Rule[]::new);
    byte[] tape = new byte[4 * root];
    int cursor = 2 * root;
    int state = 0;
    int used = 0;
    for (int step = 0; step < steps; step++) {
      Rule rule = table[2 * state + tape[cursor]];
      tape[cursor] = (byte) rule.write();
      cursor += rule.move();
      state = rule.next();
      used |= 1 << state;
      if (cursor < 0 || cursor == tape.length) {
        return false;
      }
    }
    return 2 * Integer.bitCount(used) == table.length
        && IntStream.range(0, tape.length).map(slot -> tape[slot]).sum() > root / 6;
  }
}
