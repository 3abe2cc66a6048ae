package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A time, and up to nine buses, of which two are rare. Their ids are different primes, so some time
 * suits them all, and their product fits a long. One bus alone is the first to come, and it does
 * not come at once.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final int MOST_FREQUENT = 7;

  @Override
  public String generate(Choices choices) {
    int frequent = Math.min(MOST_FREQUENT, choices.count(0, MOST_FREQUENT));
    List<Integer> ids = new ArrayList<>(choices.shuffled(primes(13, 43)).subList(0, frequent));
    List<Integer> rare = primes(350, 999);
    ids.addAll(choices.distinct(2, () -> choices.pick(rare)));
    List<Integer> buses = choices.shuffled(ids);
    int time =
        choices.until(() -> choices.between(1_000_000, 1_019_999), at -> hasOneFirstBus(buses, at));
    List<String> slots = new ArrayList<>(List.of("" + buses.get(0)));
    choices.each(buses.subList(1, buses.size()), id -> addBus(choices, slots, id));
    return time + "\n" + String.join(",", slots);
  }

  /** As in real inputs, its place in the list is no multiple of its id. */
  private static int addBus(Choices choices, List<String> slots, int id) {
    slots.addAll(Collections.nCopies(choices.between(0, 16), "x"));
    if (slots.size() % id == 0) {
      slots.add("x");
    }
    slots.add("" + id);
    return id;
  }

  private static boolean hasOneFirstBus(List<Integer> buses, int time) {
    int[] waits = buses.stream().mapToInt(id -> Math.floorMod(-time, id)).sorted().toArray();
    return 0 < waits[0] && waits[0] < waits[1];
  }

  private static List<Integer> primes(int least, int most) {
    return IntStream.rangeClosed(least, most)
        .filter(number -> IntStream.range(2, number).noneMatch(factor -> number % factor == 0))
        .boxed()
        .toList();
  }
}
