package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Up to four races, each of which can be won. Many records can also be matched exactly, which is no
 * win.
 *
 * <p>Times have two digits, and all records but the first have four. So the long race of part 2 is
 * the first one scaled up, and can be won too.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final int REAL_RACES = 4;

  private record Race(int time, int record) {}

  @Override
  public String generate(Choices choices) {
    // A fifth race would overflow part 2.
    int count = Math.min(REAL_RACES, choices.side(1, REAL_RACES));
    double matched = choices.rate(0.3);
    List<Race> races =
        new ArrayList<>(List.of(race(choices, choices.between(35, 62), 200, matched)));
    races.addAll(
        choices.list(count - 1, () -> race(choices, choices.between(66, 99), 1000, matched)));
    return "Time:     "
        + columns(races.stream().map(Race::time))
        + "\nDistance: "
        + columns(races.stream().map(Race::record));
  }

  private static String columns(Stream<Integer> numbers) {
    return numbers.map("%5s"::formatted).collect(joining("  "));
  }

  private static Race race(Choices choices, int time, int leastRecord, double matched) {
    if (choices.chance(matched)) {
      int hold =
          choices.until(
              () -> choices.between(1, time / 2 - 1), held -> distance(time, held) >= leastRecord);
      return new Race(time, distance(time, hold));
    }
    return new Race(time, choices.tricky(leastRecord, distance(time, time / 2) - 1));
  }

  private static int distance(int time, int hold) {
    return hold * (time - hold);
  }
}
