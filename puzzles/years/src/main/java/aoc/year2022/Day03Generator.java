package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/**
 * Rucksacks in groups of three. Each lacks another third of the item types, so that only the badge
 * is in all of them. Its own types are dealt out between its halves, and one is put in both.
 */
@AutoService(Generator.class)
public final class Day03Generator implements Generator {
  private static final List<String> TYPES = List.of((Names.LOWER + Names.UPPER).split(""));

  @Override
  public String generate(Choices choices) {
    return choices.lines(choices.count(1, 100), () -> group(choices));
  }

  private static String group(Choices choices) {
    List<String> types = choices.shuffled(TYPES);
    String badge = types.remove(0);
    int third = types.size() / 3;
    return choices.lines(
        3,
        () -> {
          Collections.rotate(types, third);
          return rucksack(choices, badge, types.subList(third, types.size()));
        });
  }

  private static String rucksack(Choices choices, String badge, List<String> allowed) {
    List<String> types = choices.shuffled(allowed);
    String shared = choices.chance(0.05) ? badge : types.remove(0);
    int others = choices.between(6, 22);
    int middle = types.size() / 2;
    List<String> one = half(choices, types.subList(0, middle), others, shared, badge);
    List<String> other = half(choices, types.subList(middle, types.size()), others + 1, shared);
    return String.join("", choices.shuffled(List.of(String.join("", one), String.join("", other))));
  }

  private static List<String> half(
      Choices choices, List<String> types, int others, String... planted) {
    List<String> items =
        choices.list(others, () -> choices.chance(0.05) ? planted[0] : choices.pick(types));
    items.addAll(List.of(planted));
    return choices.shuffled(items);
  }
}
