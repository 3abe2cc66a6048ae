package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 15: Rambunctious Recitation.
 *
 * <p>Techniques: simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is the only thing that you need to know about a number's past?</i>
 *
 * <p>The turn on which it was last spoken, which a map can hold. Look the latest number up before
 * you record its new turn, or every gap will come out as zero.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How large can a spoken number be, and what is faster than a map?</i>
 *
 * <p>This is Van Eck's sequence, and no short cut is known, so play every turn. A gap is always
 * less than the number of turns. So an array of that size, indexed by the number and holding its
 * last turn, can stand in for the map, and is many times as fast.
 *
 * <h2>The code</h2>
 *
 * <p>The cost is the cache misses in that table. But a large number is most often new, and one bit
 * can say so. The bits stay in cache, and storing into the table does not make the processor wait,
 * as loading from it does. {@link Day15Plain} is the same game without the bits.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  static final Parameter TURNS =
      Parameter.of("turns", 30_000_000, "The turn that part 2 asks about.");

  /** Numbers below this recur so often that their part of the table stays in cache. */
  private static final int SMALL = 1 << 16;

  static final int MOST_TURNS = 500_000_000;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("4,9,0,2\n").with(TURNS, 250_000).part1(5).part2(63893));
  }

  @Override
  public Object part1(Input input) {
    return play(starters(input), 2020);
  }

  @Override
  public Object part2(Input input) {
    return play(starters(input), input.getInt(TURNS, 1, MOST_TURNS));
  }

  private static int play(int[] starters, int turns) {
    int[] lastTurn = new int[tableSize(starters, turns)];
    long[] seen = new long[lastTurn.length / Long.SIZE + 1];
    int turn = 1;
    int number = starters[0];
    for (; turn < Math.min(starters.length, turns); number = starters[turn++]) {
      lastTurn[number] = turn;
      seen[number >>> 6] |= 1L << number;
    }
    int lastZero =
        lastTurn[0]; // Every new number is followed by 0, so its turn stays in a register.
    for (; turn < turns; turn++) {
      int spoken = number;
      if (spoken == 0) {
        number = lastZero == 0 ? 0 : turn - lastZero;
        lastZero = turn;
      } else if (spoken >= SMALL && (seen[spoken >>> 6] & (1L << spoken)) == 0) {
        seen[spoken >>> 6] |= 1L << spoken;
        lastTurn[spoken] = turn;
        number = 0;
      } else {
        number = lastTurn[spoken] == 0 ? 0 : turn - lastTurn[spoken];
        lastTurn[spoken] = turn;
      }
    }
    return number;
  }

  /**
   * Apart from the starters, a number is a distance between turns, so it is less than their count.
   */
  static int tableSize(int[] starters, int turns) {
    return Math.max(turns, Arrays.stream(starters).max().orElseThrow() + 1);
  }

  static int[] starters(Input input) {
    return input.trimmed().line().split(",").stream()
        .mapToInt(number -> number.toInt(0, 30_000_000))
        .toArray();
  }
}
