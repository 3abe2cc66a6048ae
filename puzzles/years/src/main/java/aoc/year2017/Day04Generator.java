package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Passphrases of 4 to 11 words, each of 3 to 7 letters. A word may repeat an earlier one, be an
 * anagram of it, or only nearly be one.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final int SHORTEST = 3;
  private static final int LONGEST = 7;

  @Override
  public String generate(Choices choices) {
    double echoes = choices.rate(0.15);
    return choices.lines(choices.count(1, 512), () -> phrase(choices, echoes));
  }

  private static String phrase(Choices choices, double echoes) {
    List<String> words = new ArrayList<>();
    choices.list(
        choices.between(4, 11),
        () ->
            words.add(
                !words.isEmpty() && choices.chance(echoes)
                    ? echo(choices, choices.pick(words))
                    : Names.label(choices, Names.LOWER, SHORTEST, LONGEST)));
    return String.join(" ", words);
  }

  private static String echo(Choices choices, String word) {
    if (choices.chance(0.3)) {
      // One letter is doubled, so the two words may differ only in how often they have each.
      return (word.length() < LONGEST ? word : word.substring(1)) + choices.pick(word);
    }
    return choices.chance(0.6)
        ? Layouts.joined("", choices.shuffled(List.of(word.split(""))))
        : word;
  }
}
