package aoc.years;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The ways in which a file gets damaged, or in which {@code aoc shrink} cuts one down. */
final class Mutations {
  private static final List<String> ODD_NUMBERS =
      List.of("0", "1", "-1", "7", "99999", "2147483647", "99999999999", "9223372036854775807");

  private Mutations() {}

  static String of(String text, Random random) {
    int at = random.nextInt(text.length());
    List<String> lines = new ArrayList<>(text.lines().toList());
    int line = random.nextInt(lines.size());
    switch (random.nextInt(8)) {
      case 0 -> {
        return text.substring(0, at);
      }
      case 1 -> {
        return text.substring(0, at) + text.substring(at + 1);
      }
      case 2 -> {
        return text.substring(0, at)
            + text.charAt(random.nextInt(text.length()))
            + text.substring(at + 1);
      }
      case 3 -> {
        List<MatchResult> numbers = Pattern.compile("\\d+").matcher(text).results().toList();
        if (numbers.isEmpty()) {
          return text.substring(at);
        }
        MatchResult number = numbers.get(random.nextInt(numbers.size()));
        return text.substring(0, number.start())
            + ODD_NUMBERS.get(random.nextInt(ODD_NUMBERS.size()))
            + text.substring(number.end());
      }
      case 4 -> lines.remove(line);
      case 5 -> lines.add(line, lines.get(random.nextInt(lines.size())));
      case 6 -> lines.subList(line, line + random.nextInt(lines.size() - line + 1)).clear();
      default -> {
        int column = random.nextInt(1 + lines.get(line).length());
        lines.replaceAll(each -> each.substring(0, Math.min(column, each.length())));
      }
    }
    return String.join("\n", lines);
  }
}
