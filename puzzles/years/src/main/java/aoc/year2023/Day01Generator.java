package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Lines of letters, digits and spelled digits, with at least one true digit in each. Some words
 * share a letter, as in "twone", and some are cut short, as in "ninnine".
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private static final List<String> WORDS =
      List.of("one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
  private static final List<String> OVERLAPS =
      List.of(
          "oneight",
          "twone",
          "threeight",
          "fiveight",
          "sevenine",
          "eightwo",
          "eighthree",
          "nineight");

  @Override
  public String generate(Choices choices) {
    double overlap = choices.rate(0.1);
    double cutShort = choices.rate(0.05);
    return choices.lines(
        choices.count(1, 1000),
        () -> {
          List<String> pieces =
              choices.list(choices.between(0, 9), () -> piece(choices, overlap, cutShort));
          pieces.add(choices.between(0, pieces.size()), digit(choices));
          return String.join("", pieces);
        });
  }

  private static String piece(Choices choices, double overlap, double cutShort) {
    if (choices.chance(overlap)) {
      return choices.pick(OVERLAPS);
    }
    if (choices.chance(0.4)) {
      String word = choices.pick(WORDS);
      return choices.chance(cutShort) ? word.substring(0, word.length() - 1) : word;
    }
    return choices.chance(0.6) ? Names.label(choices, Names.CONSONANTS, 1, 10) : digit(choices);
  }

  private static String digit(Choices choices) {
    return String.valueOf(choices.between(1, 9));
  }
}
