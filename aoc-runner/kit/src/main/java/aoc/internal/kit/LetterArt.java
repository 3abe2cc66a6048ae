package aoc.internal.kit;

import static java.util.Objects.requireNonNull;

import aoc.api.Input;
import aoc.api.Line;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the capital letters that some puzzles draw as their answer.
 *
 * <p>A picture is a sequence of columns, each a bit mask, and so is a letter. Letters can touch, so
 * the reader matches from the left instead of splitting at blank columns.
 */
public final class LetterArt {
  private static final String DARK = " .\u00b7\u2591_0";
  private static final String ROW_CHARACTERS = " .\u00b7\u2591#\u2588\u2593";

  private LetterArt() {}

  /** The letters in a picture; any other answer, or a picture with an unknown letter, unchanged. */
  public static String read(String answer) {
    if (answer.indexOf('\n') < 0) {
      return answer;
    }
    List<int[]> rows =
        answer
            .lines()
            .map(row -> row.codePoints().toArray())
            .filter(row -> Arrays.stream(row).anyMatch(LetterArt::isLit))
            .toList();
    List<Integer> columns = columns(rows);
    return Stream.of(columns, halved(columns))
        .flatMap(
            picture ->
                letters(picture, Fonts.BY_HEIGHT.getOrDefault(rows.size(), Map.of())).stream())
        .findFirst()
        .orElse(answer);
  }

  /** Whether a line looks like a row of a picture. */
  public static boolean isRow(String line) {
    return !line.isBlank() && line.chars().allMatch(c -> ROW_CHARACTERS.indexOf(c) >= 0);
  }

  private static boolean isLit(int character) {
    return DARK.indexOf(character) < 0;
  }

  private static List<Integer> columns(List<int[]> rows) {
    int[] columns = new int[rows.stream().mapToInt(row -> row.length).max().orElse(0)];
    for (int y = 0; y < rows.size(); y++) {
      for (int x = 0; x < rows.get(y).length; x++) {
        columns[x] |= isLit(rows.get(y)[x]) ? 1 << y : 0;
      }
    }
    return Arrays.stream(columns).boxed().toList();
  }

  /** For pictures that draw each pixel two characters wide. */
  private static List<Integer> halved(List<Integer> columns) {
    return IntStream.range(0, columns.size())
        .filter(x -> x % 2 == 0)
        .mapToObj(columns::get)
        .toList();
  }

  private static Optional<String> letters(List<Integer> columns, Map<List<Integer>, String> font) {
    StringBuilder text = new StringBuilder();
    for (int x = 0; x < columns.size(); ) {
      int end = x + 1;
      if (columns.get(x) != 0) {
        end = Math.min(columns.size(), x + Fonts.WIDEST);
        while (end > x && !font.containsKey(columns.subList(x, end))) {
          end--;
        }
        if (end == x) {
          return Optional.empty();
        }
        text.append(font.get(columns.subList(x, end)));
      }
      x = end;
    }
    return text.isEmpty() ? Optional.empty() : Optional.of(text.toString());
  }

  /** A holder, so that the fonts load only when there is a picture. */
  private static final class Fonts {
    static final int WIDEST = 6;
    static final Map<Integer, Map<List<Integer>, String>> BY_HEIGHT = load();

    private static Map<Integer, Map<List<Integer>, String>> load() {
      Map<Integer, Map<List<Integer>, String>> fonts = new HashMap<>();
      try (InputStream in = requireNonNull(LetterArt.class.getResourceAsStream("fonts.txt"))) {
        for (Line line : Input.decode(in.readAllBytes()).lines()) {
          if (!line.text().startsWith("#")) {
            List<Line> words = line.split(" ");
            fonts
                .computeIfAbsent(words.get(1).toInt(1, 31), height -> new HashMap<>())
                .put(
                    words.stream().skip(2).map(word -> Integer.parseInt(word.text(), 16)).toList(),
                    words.get(0).text());
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
      return fonts;
    }
  }
}
