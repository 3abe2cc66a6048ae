package aoc.year2016;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 19: An Elephant Named Joseph.
 *
 * <p>Techniques: closed form.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Play the game for every circle of up to twenty elves. When does the first elf win?</i>
 *
 * <p>When the circle is a power of two: each lap then halves it, and comes back to the first elf.
 * This is the Josephus problem.
 *
 * <pre>{@code
 * elves    8   9  10  11  12  13  14  15  16  17
 * winner   1   3   5   7   9  11  13  15   1   3
 * }</pre>
 *
 * <p>Any other circle is a power of two and some extra elves. Once that many have left, a power of
 * two remains, so the elf whose turn it is will win. Each leaver has moved the turn on by two. So
 * take the largest power of two p that is at most the number of elves n: the winner is {@code 1 + 2
 * * (n - p)}.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Make the table of winners again, up to thirty elves. Where does it start over now?</i>
 *
 * <p>After each power of three, where the last elf wins. From there each further elf moves the win
 * on by one until the circle has doubled, and then by two:
 *
 * <pre>{@code
 * elves    9 | 10  11  12  ...  18 | 19  20  21  ...  27 | 28
 * winner   9 |  1   2   3  ...   9 | 11  13  15  ...  27 |  1
 * }</pre>
 *
 * <p>So take the largest power of three p that is less than n, and not equal to it. The winner is
 * {@code n - p} while n is at most 2p, and {@code 2n - 3p} beyond that.
 *
 * <p>To play the game instead, do not remove elves from the middle of an array, which moves
 * millions of others each time. Keep the circle as two queues, the near half and the far half, so
 * that the elf across is always at the front of the far one.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  @Override
  public List<Example> examples() {
    // 22 is 16 + 6 in part 1, and 9 + 9 + 4 in part 2.
    return List.of(Example.of("22\n").part1(13).part2(17));
  }

  @Override
  public Object part1(Input input) {
    long elves = parse(input);
    return 1 + 2 * (elves - Long.highestOneBit(elves));
  }

  @Override
  public Object part2(Input input) {
    long elves = parse(input);
    if (elves == 1) {
      return elves;
    }
    long power = powerOfThreeBelow(elves);
    return elves <= 2 * power ? elves - power : 2 * elves - 3 * power;
  }

  private static long powerOfThreeBelow(long number) {
    long power = 1;
    while (3 * power < number) {
      power *= 3;
    }
    return power;
  }

  private static long parse(Input input) {
    return input.trimmed().line().toLong(1, Long.MAX_VALUE / 4);
  }
}
