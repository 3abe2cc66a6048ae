package aoc.year2025;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.Arrays;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The days that take short cuts, against their plain engines or the statement's own rule. */
class EnginesAgreeTest {
  @Test
  void repeatedIdsSumAsWhenEachIsLookedAt() {
    for (int seed = 1; seed <= 20; seed++) {
      Input input = Generators.input(2025, 2, seed, 0);
      String[] ends = input.text().strip().split("-", -1);
      long first = Long.parseLong(ends[0]);
      long last = Long.parseLong(ends[1]);
      assertThat(new Day02().part1(input)).isEqualTo(sumMatching(first, last, "(.+)\\1"));
      assertThat(new Day02().part2(input)).isEqualTo(sumMatching(first, last, "(.+)\\1+"));
    }
  }

  @Test
  void aNotchWithNoTileInItSpoilsNoRectangle() {
    String notched = "0,0\n3,0\n3,4\n%1$d,4\n%1$d,0\n9,0\n9,6\n0,6\n";
    assertThat(new Day09().part2(Input.of(notched.formatted(4)))).isEqualTo(70L);
    assertThat(new Day09().part2(Input.of(notched.formatted(5)))).isEqualTo(35L);
  }

  /** Generated machines all have a solution, and no button twice, so this makes its own. */
  @Test
  void machinesTakeTheSamePresses() {
    Days.assertAgree(
        new Day10(),
        new Day10Plain(),
        400,
        random -> {
          int[] joltages = new int[1 + random.nextInt(6)];
          StringBuilder buttons = new StringBuilder();
          for (int count = 1 + random.nextInt(joltages.length + 3); count > 0; count--) {
            int[] counters =
                random.ints(1 + random.nextInt(5), 0, joltages.length).distinct().toArray();
            int presses = random.nextInt(15);
            Arrays.stream(counters).forEach(counter -> joltages[counter] += presses);
            buttons.append(" (").append(commas(counters)).append(')');
          }
          joltages[0] += random.nextInt(5) / 4; // Now and then there is no solution.
          String lights =
              Arrays.stream(joltages)
                  .mapToObj(each -> each % 2 == 0 ? "." : "#")
                  .collect(joining());
          return Input.of("[" + lights + "]" + buttons + " {" + commas(joltages) + "}");
        });
  }

  private static String commas(int[] numbers) {
    return Arrays.stream(numbers).mapToObj(String::valueOf).collect(joining(","));
  }

  private static long sumMatching(long first, long last, String regex) {
    Pattern pattern = Pattern.compile(regex);
    return LongStream.rangeClosed(first, last)
        .filter(id -> pattern.matcher("" + id).matches())
        .sum();
  }
}
