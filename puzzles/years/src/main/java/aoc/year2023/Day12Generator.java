package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.Stream;

/**
 * Rows of two to six groups. Each is laid out in full and then partly hidden, so it has at least
 * one arrangement. Rows so loose that part 2 might overflow are left out.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final int REAL_LENGTH = 20;
  private static final int FOLDS = 5;

  // The product of these two fits a long.
  private static final int MOST_ROWS = 9000;
  private static final double MOST_ARRANGEMENTS = 1e15;

  @Override
  public String generate(Choices choices) {
    int longest = Math.min(REAL_LENGTH, choices.side(6, REAL_LENGTH));
    return choices.lines(
        Math.min(MOST_ROWS, choices.count(1, 1000)),
        () -> row(choices, choices.between(longest / 2, longest)));
  }

  private static String row(Choices choices, int length) {
    String springs =
        choices.until(
            () -> springs(choices, length),
            made -> arrangementsIfAllHidden(made) <= MOST_ARRANGEMENTS);
    List<String> known = List.of(springs.split(""));
    String shown =
        choices.until(
            () ->
                String.join("", choices.each(known, spring -> choices.chance(0.67) ? "?" : spring)),
            made -> made.contains("?"));
    return shown + " " + groups(springs).stream().map(String::valueOf).collect(joining(","));
  }

  /** Starts from the tightest row, "#.#.#", and stretches its groups, gaps and margins. */
  private static String springs(Choices choices, int length) {
    int most = Math.min(6, (length + 1) / 2);
    int groups = Math.min(choices.between(2, most), choices.between(3, 7));
    StringBuilder row = new StringBuilder("#" + ".#".repeat(groups - 1));
    while (row.length() < length) {
      // The places just outside the row are its margins.
      int at = choices.between(-1, row.length());
      String spring = at < 0 || at == row.length() ? "." : row.substring(at, at + 1);
      row.insert(Math.max(0, at), spring);
    }
    return row.toString();
  }

  private static List<Integer> groups(String springs) {
    return Stream.of(springs.split("\\.")).map(String::length).filter(size -> size > 0).toList();
  }

  /** Unfolded, each group takes a place of its own beside the working springs: a binomial. */
  private static double arrangementsIfAllHidden(String springs) {
    int places = FOLDS * (springs.replace("#", "").length() + 1);
    int groups = FOLDS * groups(springs).size();
    double ways = 1;
    for (int i = 0; i < groups; i++) {
      ways = ways * (places - i) / (i + 1);
    }
    return ways;
  }
}
