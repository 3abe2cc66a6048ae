package aoc.year2025;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 3: Lobby.
 *
 * <p>Techniques: greedy choice.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which of the two digits matters more?</i>
 *
 * <p>The first does, so take the largest digit that is not in the last place, and its earliest
 * occurrence if there are several. The second is the largest digit after that one.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How far to the right may the first digit lie, if eleven must follow it?</i>
 *
 * <p>An earlier digit outweighs all later ones. So take the first of the largest digits that still
 * leave enough batteries after them, and choose the next in the same way from there on. The result
 * needs 64 bits.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  @Override
  public List<Example> examples() {
    // The first bank gives 95 and 391111111115, the second 77 and 776222222222.
    return List.of(
        Example.of("2391111111115\n1776222222222\n")
            .part1(95 + 77)
            .part2(391_111_111_115L + 776_222_222_222L));
  }

  @Override
  public Object part1(Input input) {
    return totalJoltage(input, 2);
  }

  @Override
  public Object part2(Input input) {
    return totalJoltage(input, 12);
  }

  private static long totalJoltage(Input input, int batteries) {
    return input.trimmed().lines().stream().mapToLong(bank -> joltage(bank, batteries)).sum();
  }

  private static long joltage(Line bank, int batteries) {
    String digits = bank.only("123456789");
    if (digits.length() < batteries) {
      throw bank.expected("at least " + batteries + " batteries");
    }
    long joltage = 0;
    int best = -1;
    for (int needed = batteries; needed > 0; needed--) {
      best++;
      for (int i = best + 1; i <= digits.length() - needed; i++) {
        if (digits.charAt(i) > digits.charAt(best)) {
          best = i;
        }
      }
      joltage = 10 * joltage + digits.charAt(best) - '0';
    }
    return joltage;
  }
}
