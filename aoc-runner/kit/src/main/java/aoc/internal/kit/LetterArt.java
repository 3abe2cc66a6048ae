package aoc.internal.kit;

import static java.util.Objects.requireNonNull;

import aoc.api.Line;
import aoc.toolkit.Point;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Reads the capital letters that some puzzles draw as their answer.
 *
 * <p>A picture is a sequence of columns, each a bit mask, and so is a letter. Letters can touch, so
 * the reader matches from the left instead of splitting at blank columns. It tries each character
 * as the lit one, the picture upright and then turned over, and wider pixels, until all of the
 * picture is letters.
 */
public final class LetterArt {
  private static final String DARK = " .\u00b7\u2591_0";
  private static final String ROW_CHARACTERS = " .\u00b7\u2591#\u2588\u2593";
  private static final int SHORTEST = 6;

  /** The large font, with room for a margin. */
  private static final int TALLEST = 14;

  private static final int WIDEST_PIXEL = 3;
  private static final int LONGEST_ROW = 10_000;

  private LetterArt() {}

  /** The letters in a picture; any other answer, or a picture with an unknown letter, unchanged. */
  public static String read(String answer) {
    return answer.indexOf('\n') < 0 ? answer : read(answer.lines().toList()).orElse(answer);
  }

  /** The lit points of a letter in the font of some height; none if that font lacks it. */
  public static List<Point> pointsOf(char letter, int height) {
    List<Point> lit = new ArrayList<>();
    Fonts.BY_HEIGHT
        .getOrDefault(height, Map.of())
        .forEach(
            (columns, name) -> {
              for (int at = 0; name.charAt(0) == letter && at < columns.size() * height; at++) {
                if ((columns.get(at / height) >> (at % height) & 1) == 1) {
                  lit.add(new Point(at / height, at % height));
                }
              }
            });
    return lit;
  }

  /** How many of a program's last lines are one picture; 1 if they are none. */
  public static int rowsAtEnd(List<String> lines) {
    int usual = 0;
    while (usual < lines.size() && isUsualRow(lines.get(lines.size() - 1 - usual))) {
      usual++;
    }
    for (int rows = Math.min(lines.size(), TALLEST); rows >= SHORTEST && rows > usual; rows--) {
      List<String> last = lines.subList(lines.size() - rows, lines.size());
      if (isDrawing(last) && (read(last).isPresent() || cannotBeWords(last))) {
        return rows;
      }
    }
    return Math.max(1, usual);
  }

  private static Optional<String> read(List<String> rows) {
    Stream<IntPredicate> inks =
        Stream.concat(
            Stream.of(LetterArt::isUsuallyLit),
            (isDrawing(rows) ? symbols(rows) : List.<Integer>of())
                .stream().<IntPredicate>map(symbol -> character -> character == symbol));
    List<Picture> pictures = inks.map(ink -> Picture.of(rows, ink)).toList();
    return Stream.<UnaryOperator<Picture>>of(
            picture -> picture,
            Picture::flipped,
            picture -> picture.flipped().mirrored(),
            Picture::mirrored)
        .flatMap(turn -> pictures.stream().map(turn))
        .flatMap(
            picture ->
                IntStream.rangeClosed(1, WIDEST_PIXEL)
                    .mapToObj(picture::narrowed)
                    .flatMap(columns -> letters(columns, picture.font()).stream()))
        .findFirst();
  }

  private static boolean isUsualRow(String line) {
    return !line.isBlank() && line.chars().allMatch(c -> ROW_CHARACTERS.indexOf(c) >= 0);
  }

  private static boolean isUsuallyLit(int character) {
    return DARK.indexOf(character) < 0;
  }

  /** Whether the rows are drawn with one symbol among spaces, or are a rectangle of two. */
  private static boolean isDrawing(List<String> rows) {
    int symbols = symbols(rows).size();
    IntStream widths =
        rows.stream()
            .map(String::strip)
            .mapToInt(row -> row.codePointCount(0, row.length()))
            .filter(width -> width > 0);
    return symbols == 1 || (symbols == 2 && widths.distinct().count() == 1);
  }

  /** Rows such as "X..X" are a picture even if it cannot be read; "1001" or "abba" need not be. */
  private static boolean cannotBeWords(List<String> rows) {
    return symbols(rows).stream().noneMatch(Character::isDigit)
        && symbols(rows).stream().filter(Character::isLetter).count() < 2
        && rows.stream().noneMatch(String::isBlank)
        && rows.stream().distinct().count() > 1;
  }

  /** The different characters other than spaces, up to one more than a drawing has. */
  private static List<Integer> symbols(List<String> rows) {
    return rows.stream()
        .flatMapToInt(String::codePoints)
        .filter(character -> !Character.isWhitespace(character))
        .distinct()
        .limit(3)
        .boxed()
        .toList();
  }

  /** Columns from the first lit one to the last, each a mask whose lowest bit is the top row. */
  private record Picture(List<Integer> columns, int height) {
    static Picture of(List<String> lines, IntPredicate isLit) {
      List<int[]> rows =
          lines.stream()
              .filter(row -> row.codePoints().anyMatch(isLit))
              .map(row -> row.codePoints().toArray())
              .toList();
      if (!Fonts.BY_HEIGHT.containsKey(rows.size())
          || rows.stream().anyMatch(row -> row.length > LONGEST_ROW)) {
        return new Picture(List.of(), 0);
      }
      TreeMap<Integer, Integer> lit = new TreeMap<>();
      for (int y = 0; y < rows.size(); y++) {
        for (int x = 0; x < rows.get(y).length; x++) {
          if (isLit.test(rows.get(y)[x])) {
            lit.merge(x, 1 << y, Integer::sum);
          }
        }
      }
      return new Picture(
          IntStream.rangeClosed(lit.firstKey(), lit.lastKey())
              .mapToObj(x -> lit.getOrDefault(x, 0))
              .toList(),
          rows.size());
    }

    Map<List<Integer>, String> font() {
      return Fonts.BY_HEIGHT.getOrDefault(height, Map.of());
    }

    Picture flipped() {
      return new Picture(
          columns.stream().map(mask -> Integer.reverse(mask) >>> (Integer.SIZE - height)).toList(),
          height);
    }

    Picture mirrored() {
      List<Integer> reversed = new ArrayList<>(columns);
      Collections.reverse(reversed);
      return new Picture(reversed, height);
    }

    /** The columns if each pixel is this wide, as "##" or "# " is 2; none if that cannot be so. */
    List<Integer> narrowed(int width) {
      List<Integer> kept = new ArrayList<>();
      for (int x = 0; x < columns.size(); x++) {
        if (x % width == 0) {
          kept.add(columns.get(x));
        } else if (columns.get(x) != 0 && !columns.get(x).equals(kept.get(x / width))) {
          return List.of();
        }
      }
      return kept;
    }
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
        for (Line line : TextFile.decode(in.readAllBytes()).lines()) {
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
