package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Numbered aunts with three things each. One is planted for each part, and all others fit neither.
 * Many of those only just miss, with amounts that are equal or next to the readings.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final int MOST = 10;

  /** A reading of the tape, and whether part 2 wants less (-1), the same (0) or more (1). */
  private record Reading(String name, int amount, int sign) {}

  private record Thing(Reading reading, int amount) {
    boolean fits(int part) {
      return Integer.signum(amount - reading.amount()) == (part == 1 ? 0 : reading.sign());
    }

    @Override
    public String toString() {
      return reading.name() + ": " + amount;
    }
  }

  private static final List<Reading> TAPE =
      List.of(
          new Reading("children", 3, 0),
          new Reading("cats", 7, 1),
          new Reading("samoyeds", 2, 0),
          new Reading("pomeranians", 3, -1),
          new Reading("akitas", 0, 0),
          new Reading("vizslas", 0, 0),
          new Reading("goldfish", 5, -1),
          new Reading("trees", 3, 1),
          new Reading("cars", 2, 0),
          new Reading("perfumes", 1, 0));

  @Override
  public String generate(Choices choices) {
    double close = choices.rate(0.3);
    List<List<Thing>> aunts =
        choices.list(
            choices.count(0, 498),
            () ->
                choices.until(
                    () -> stranger(choices, close), aunt -> !fits(aunt, 1) && !fits(aunt, 2)));
    for (int part : List.of(1, 2)) {
      aunts.add(
          choices.tricky(0, aunts.size()),
          choices.until(() -> giver(choices, part), aunt -> !fits(aunt, 3 - part)));
    }
    return Layouts.numbered(
        aunts, (number, aunt) -> "Sue " + number + ": " + Layouts.joined(", ", aunt));
  }

  private static List<Thing> stranger(Choices choices, double close) {
    return choices.each(
        remembered(choices),
        reading ->
            new Thing(
                reading,
                choices.chance(close)
                    ? Math.max(0, reading.amount() + choices.between(-1, 1))
                    : choices.between(0, MOST)));
  }

  private static List<Thing> giver(Choices choices, int part) {
    return choices.each(
        remembered(choices),
        reading ->
            choices.pick(
                IntStream.rangeClosed(0, MOST)
                    .mapToObj(amount -> new Thing(reading, amount))
                    .filter(thing -> thing.fits(part))
                    .toList()));
  }

  private static List<Reading> remembered(Choices choices) {
    List<Reading> unused = new ArrayList<>(TAPE);
    return choices.list(3, () -> unused.remove(choices.between(0, unused.size() - 1)));
  }

  private static boolean fits(List<Thing> aunt, int part) {
    return aunt.stream().allMatch(thing -> thing.fits(part));
  }
}
