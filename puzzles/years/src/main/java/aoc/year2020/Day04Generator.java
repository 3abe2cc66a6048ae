package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Passports with their fields in any order, split by spaces and line breaks. Some lack a field or
 * more. A wrong value is just out of range, or has the form of another field's; a year always has
 * four digits.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final List<String> KEYS = List.of("byr", "iyr", "eyr", "hgt", "hcl", "ecl", "pid");
  private static final List<String> EYES = List.of("amb", "blu", "brn", "gry", "grn", "hzl", "oth");

  @Override
  public String generate(Choices choices) {
    double incomplete = choices.rate(0.2);
    double wrong = choices.rate(0.06);
    return String.join(
        "\n\n",
        choices.list(
            choices.count(1, choices.between(250, 295)),
            () -> passport(choices, incomplete, wrong)));
  }

  private static String passport(Choices choices, double incomplete, double wrong) {
    int missing = choices.chance(incomplete) ? choices.pick(List.of(1, 1, 2)) : 0;
    List<String> keys = choices.shuffled(KEYS).subList(missing, KEYS.size());
    List<String> fields =
        choices.each(keys, key -> key + ":" + value(choices, key, choices.chance(wrong)));
    if (choices.chance(0.5)) {
      fields.add(choices.between(0, fields.size()), "cid:" + choices.between(50, 350));
    }
    return String.join(
            "", choices.each(fields, field -> field + (choices.chance(0.35) ? "\n" : " ")))
        .strip();
  }

  private static String value(Choices choices, String key, boolean isWrong) {
    return switch (key) {
      case "byr" -> number(choices, 1920, 2002, isWrong);
      case "iyr" -> number(choices, 2010, 2020, isWrong);
      case "eyr" -> number(choices, 2020, 2030, isWrong);
      case "hgt" -> isWrong ? wrongHeight(choices) : height(choices, false);
      case "hcl" -> isWrong ? choices.pick(List.of("z", hex(choices))) : "#" + hex(choices);
      case "ecl" -> isWrong ? wrongEyes(choices) : choices.pick(EYES);
      default -> isWrong ? wrongId(choices) : Names.label(choices, Names.DIGITS, 9, 9);
    };
  }

  private static String number(Choices choices, int least, int most, boolean isWrong) {
    if (!isWrong) {
      return "" + choices.tricky(least, most);
    }
    int excess = choices.chance(0.5) ? choices.between(2, 10) : 1;
    return "" + (choices.chance(0.5) ? least - excess : most + excess);
  }

  private static String height(Choices choices, boolean isWrong) {
    return choices.chance(0.2)
        ? number(choices, 59, 76, isWrong) + "in"
        : number(choices, 150, 193, isWrong) + "cm";
  }

  /** Out of range, in the other unit, or in none. */
  private static String wrongHeight(Choices choices) {
    if (choices.chance(0.4)) {
      return height(choices, true);
    }
    String height = height(choices, false);
    String otherUnit = height.endsWith("cm") ? "in" : "cm";
    return height.substring(0, height.length() - 2) + choices.pick(List.of("", otherUnit));
  }

  private static String wrongEyes(Choices choices) {
    return choices.chance(0.5)
        ? "#" + hex(choices)
        : Names.label(choices, Names.CONSONANTS, 2, 2) + "x";
  }

  private static String wrongId(Choices choices) {
    if (choices.chance(0.4)) {
      return choices.chance(0.5) ? "#" + hex(choices) : height(choices, false);
    }
    return choices.text(choices.pick(List.of(8, 10)), () -> choices.pick(Names.DIGITS));
  }

  private static String hex(Choices choices) {
    return Names.label(choices, Names.DIGITS + "abcdef", 6, 6);
  }
}
