package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * Connected caves with names of two letters, some of which lead to the start or the end. No two big
 * caves are linked, which would allow endless paths. The paths multiply with each link, so the map
 * never grows beyond the real size.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final int SMALL_CAVES = 6;
  private static final int BIG_CAVES = 4;

  /** How many links the start has, and the end too. */
  private static final int DOORS = 3;

  /** The links that close loops, beyond the one that joins each cave to the rest. */
  private static final int LOOPS = 10;

  private final List<List<String>> links = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    List<String> small = names(choices, Names.LOWER, 1, SMALL_CAVES);
    List<String> big = names(choices, Names.UPPER, 0, BIG_CAVES);
    List<String> caves = Stream.concat(small.stream(), big.stream()).toList();
    List<List<String>> spare = new ArrayList<>();
    for (int i = 1; i < caves.size(); i++) {
      String cave = caves.get(i);
      List<String> partners = choices.shuffled(small.subList(0, Math.min(i, small.size())));
      links.add(List.of(partners.remove(0), cave));
      partners.forEach(partner -> spare.add(List.of(partner, cave)));
    }
    links.addAll(some(choices, spare, 0, LOOPS));
    for (String door : List.of("start", "end")) {
      some(choices, caves, 1, DOORS).forEach(cave -> links.add(List.of(door, cave)));
    }
    return String.join(
        "\n",
        choices.each(choices.shuffled(links), link -> String.join("-", choices.shuffled(link))));
  }

  private static List<String> names(Choices choices, String alphabet, int least, int real) {
    return Names.labels(choices, Math.min(real, choices.count(least, real)), alphabet, 2, 2);
  }

  /** A few different options, and no more than the real number. */
  private static <T> List<T> some(Choices choices, List<T> options, int least, int real) {
    List<T> left = new ArrayList<>(options);
    int count = Math.min(choices.count(least, real), Math.min(real, left.size()));
    return choices.list(count, () -> left.remove(choices.between(0, left.size() - 1)));
  }
}
