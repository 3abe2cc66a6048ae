package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A rule for each bag, named by a made-up adjective and colour. The bags lie in layers, and hold up
 * to four kinds from lower layers alone, so none is inside itself and every total fits a long. The
 * shiny gold bag is in a middle layer, and one in the next layer always holds it.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private static final String OURS = "shiny gold";
  private static final int ADJECTIVES = 18;
  private static final int COLOURS = 33;
  private static final int LAYERS = 13;

  /** Our bag is in one of the layers below this, so that what it holds fits an int. */
  private static final int OUR_CEILING = 7;

  @Override
  public String generate(Choices choices) {
    List<String> bags = names(choices, choices.count(3, ADJECTIVES * COLOURS));
    int width = (bags.size() + LAYERS - 1) / LAYERS;
    int highest = Math.min(OUR_CEILING * width, bags.size() - width) - 1;
    int ours = choices.between(Math.max(width, highest / 2), highest);
    bags.remove(OURS);
    bags.add(ours, OURS);
    List<String> rules =
        choices.each(
            Graphs.nodes(bags.size()),
            bag -> {
              List<Integer> held = held(choices, bag / width * width, width);
              if (bag == ours + width) {
                held.set(choices.between(0, held.size() - 1), ours);
              }
              return rule(choices, bags.get(bag), held.stream().distinct().map(bags::get).toList());
            });
    return String.join("\n", choices.shuffled(rules));
  }

  /** So many names, ours among them. Many share a word. */
  private static List<String> names(Choices choices, int count) {
    int colours = Math.min(count, COLOURS);
    int adjectives = (count + colours - 1) / colours;
    List<String> words = choices.distinct(colours + adjectives - 2, () -> word(choices));
    words.add(0, "gold");
    words.add(colours, "shiny");
    return choices.shuffled(
        IntStream.range(0, count)
            .mapToObj(i -> words.get(colours + i / colours) + " " + words.get(i % colours))
            .toList());
  }

  /** It cannot be taken for a part of the rule around it. */
  private static String word(Choices choices) {
    return choices.until(
        () -> Names.word(choices), word -> !word.contains("bag") && !word.contains("no"));
  }

  /** Some of the bags below a layer, mostly from the layer next to it. */
  private static List<Integer> held(Choices choices, int below, int width) {
    return choices.list(
        below == 0 ? 0 : choices.between(1, 4),
        () -> choices.between(choices.chance(0.85) ? below - width : 0, below - 1));
  }

  private static String rule(Choices choices, String bag, List<String> held) {
    List<String> contents =
        choices.each(
            held,
            inner -> {
              int count = choices.between(1, 5);
              return count + " " + inner + (count == 1 ? " bag" : " bags");
            });
    return "%s bags contain %s."
        .formatted(bag, held.isEmpty() ? "no other bags" : String.join(", ", contents));
  }
}
