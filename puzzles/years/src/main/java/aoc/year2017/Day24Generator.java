package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Different components with ports of 0 to 50 pins, either way round. Seen as links between the
 * numbers of pins, they are a tree with a dozen more links, which gives about as many bridges as a
 * real input has. Up to three have a port 0, and a few have two equal ports.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  private static final int MOST_PINS = 50;
  private static final int REAL_TYPES = 39;
  private static final int EXTRA_LINKS = 11;

  @Override
  public String generate(Choices choices) {
    int types = Math.min(REAL_TYPES, choices.count(2, REAL_TYPES));
    List<Integer> pins =
        choices.shuffled(Graphs.nodes(MOST_PINS + 1).subList(1, MOST_PINS + 1)).subList(0, types);
    List<String> components =
        choices.each(
            Graphs.connected(
                choices, types, 0.7, Math.min(EXTRA_LINKS, choices.side(0, EXTRA_LINKS))),
            link -> component(choices, pins.get(link.low()), pins.get(link.high())));
    some(choices, pins, choices.side(1, 3), 3).forEach(type -> components.add("0/" + type));
    some(choices, pins, choices.side(0, choices.between(3, 5)), 5)
        .forEach(type -> components.add(type + "/" + type));
    return String.join("\n", choices.shuffled(components));
  }

  private static List<Integer> some(Choices choices, List<Integer> pins, int count, int most) {
    return choices.shuffled(pins).stream().limit(Math.min(count, most)).toList();
  }

  private static String component(Choices choices, int one, int other) {
    return choices.chance(0.5) ? other + "/" + one : one + "/" + other;
  }
}
