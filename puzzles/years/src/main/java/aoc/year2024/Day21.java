package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 21: Keypad Conundrum.
 *
 * <p>Techniques: recursion, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>At the moment when a robot presses a key, where are the arms of all the robots between it
 * and you?</i>
 *
 * <p>On A, where they began. So each move from one key to the next, with its press, can be solved
 * by itself, and the costs add up. The orders for such a move are some arrows, and then A. They are
 * in turn a code for the next keypad, which makes a recursion: a code costs the sum of its moves,
 * starting from A; a move costs the least of its possible orders; and on your own keypad, a code
 * costs its length.
 *
 * <p>Pressing the same arrow again costs only one press, so a zigzag never pays. That leaves two
 * orders at most: all steps across and then all up or down, or the reverse. Drop one whose corner
 * is the gap. To go from A to 2 on the door, and press it:
 *
 * <pre>{@code
 *                     left first           up first
 * orders              <^A            3     ^<A           3
 * one keypad on       v<<A >^A >A    9     <A v<A >>^A   9
 * two keypads on      10 + 7 + 4    21     8 + 9 + 8    25
 * }</pre>
 *
 * <p>This is the trap: orders of the same length can differ in cost, and that may show only two
 * keypads later. So try both at every level, and choose by the final count. The last row above is
 * what you type, with three robots in all.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>The sequence is now too long to write down. How many different questions does your
 * recursion ever ask?</i>
 *
 * <p>Only a few hundred: a move is two keys, of which a directional keypad has five, and the number
 * of robots that are left. So return lengths, never the sequences, and remember the cost of each
 * move at each depth (memoisation). The depth must be part of what you look up.
 *
 * <pre>{@code
 * keypads on      0    1    2    3     4     5
 * <^A costs       3    9   21   55   135   341
 * }</pre>
 *
 * <p>Each keypad multiplies the length by about two and a half, so use 64 bits. With the one at the
 * door there are 26 robots; check your count by getting part 1's answer from the same code with 3.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Keypad} gives the orders for a move. {@link Day21Plain} does not rely on zigzags being
 * worse: it searches all ways between two keys.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  /** A code for the door, and its numeric part. */
  record Code(String keys, long number) {}

  /**
   * Taking an arm from one key to another, and pressing that.
   *
   * @param robots the length of the chain from this arm's robot back to you, with that robot
   */
  record Move(Keypad keypad, char from, char to, int robots) {}

  @Override
  public List<Example> examples() {
    return List.of(Example.of("140A\n703A\n").part1(70258).part2(84913506592844L));
  }

  @Override
  public Object part1(Input input) {
    return complexity(parse(input), 3);
  }

  @Override
  public Object part2(Input input) {
    return complexity(parse(input), 26);
  }

  private static long complexity(List<Code> codes, int robots) {
    Map<Move, Long> known = new HashMap<>();
    long total = 0;
    for (Code code : codes) {
      long presses = presses(code.keys(), Keypad.NUMERIC, robots, known);
      total = Math.addExact(total, Math.multiplyExact(code.number(), presses));
    }
    return total;
  }

  /** The fewest presses of your own that type some keys through a chain of robots. */
  private static long presses(String keys, Keypad keypad, int robots, Map<Move, Long> known) {
    if (robots == 0) {
      return keys.length();
    }
    long presses = 0;
    for (int i = 0; i < keys.length(); i++) {
      char from = i == 0 ? 'A' : keys.charAt(i - 1);
      presses += cost(new Move(keypad, from, keys.charAt(i), robots), known);
    }
    return presses;
  }

  private static long cost(Move move, Map<Move, Long> known) {
    // Not computeIfAbsent, which forbids changing the map from within.
    Long cost = known.get(move);
    if (cost != null) {
      return cost;
    }
    long least = Long.MAX_VALUE;
    for (String orders : move.keypad().ways(move.from(), move.to())) {
      least = Math.min(least, presses(orders, Keypad.DIRECTIONAL, move.robots() - 1, known));
    }
    known.put(move, least);
    return least;
  }

  static List<Code> parse(Input input) {
    return input.trimmed().lines().stream().map(Day21::code).toList();
  }

  private static Code code(Line line) {
    Line digits = line.fields("{}A").get(0);
    if (digits.only("0123456789").length() > 9) {
      throw digits.expected("at most 9 digits");
    }
    return new Code(line.text(), digits.toLong());
  }
}
