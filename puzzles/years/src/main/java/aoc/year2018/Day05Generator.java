package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/**
 * A polymer with a stretch and its mirror image, which one type of unit keeps apart, and a stretch
 * that stays. Pairs that react are then pushed in anywhere, at both ends and inside one another
 * too.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    List<String> stretch =
        choices.list(choices.count(1, choices.between(2300, 3200)), () -> unit(choices));
    char culprit = Names.LOWER.charAt(choices.tricky(0, Names.LOWER.length() - 1));
    StringBuilder polymer = new StringBuilder(String.join("", stretch));
    polymer.append(culprit).append(culprit);
    Collections.reverse(stretch);
    stretch.forEach(unit -> polymer.append(opposite(unit)));
    String staying =
        choices.text(
            choices.count(0, choices.between(2300, 3200)), () -> unit(choices) + unit(choices));
    polymer.insert(choices.chance(0.5) ? 0 : polymer.length(), staying);
    int pairs = Math.max(0, choices.count(0, 25_000) - polymer.length() / 2);
    choices.list(
        pairs,
        () -> {
          String unit = unit(choices);
          return polymer.insert(choices.between(0, polymer.length()), unit + opposite(unit));
        });
    return polymer.toString();
  }

  private static String unit(Choices choices) {
    return String.valueOf(choices.pick(Names.LOWER + Names.UPPER));
  }

  private static char opposite(String unit) {
    char letter = unit.charAt(0);
    return Character.isLowerCase(letter)
        ? Character.toUpperCase(letter)
        : Character.toLowerCase(letter);
  }
}
