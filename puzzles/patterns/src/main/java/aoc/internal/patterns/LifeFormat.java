package aoc.internal.patterns;

import aoc.api.BadInputException;
import aoc.api.Line;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;

/**
 * The two formats of {@code .lif} files, whose first line is {@code #Life 1.05} or {@code #Life
 * 1.06}. The first has pictures of {@code .} and {@code *}, each after a line {@code #P x y} that
 * places its top left corner. The second has a line {@code x y} for each live cell. In both, {@code
 * #R 23/3} gives the rule, and other lines that start with {@code #} are comments.
 */
final class LifeFormat {
  private static final java.util.regex.Pattern PLACE =
      java.util.regex.Pattern.compile("\\s*+([-+]?\\d{1,9})\\s++([-+]?\\d{1,9})");

  private record Place(int x, int y) {}

  private LifeFormat() {}

  static boolean recognises(Line first) {
    return first.text().matches("(?i)#Life\\s++1\\.0[56]\\b.*");
  }

  static PatternFile read(List<Line> lines) {
    boolean pictures = lines.get(0).text().contains("1.05");
    LiveCells cells = new LiveCells();
    Optional<String> rule = Optional.empty();
    Place next = new Place(0, 0);
    for (Line line : lines) {
      String text = line.text();
      if (text.matches("#[Rr]\\s.*")) {
        // Golly reads B234 as B234/S.
        rule = Optional.of(text.substring(2).strip().replaceFirst("^[Bb]\\d++$", "$0/S"));
      } else if (pictures && text.matches("#P(\\s.*)?")) {
        next = text.equals("#P") ? new Place(0, 0) : place(line.slice(2, text.length()));
      } else if (pictures && !text.startsWith("#")) {
        readRow(line, next, cells);
        next = new Place(next.x(), next.y() + 1);
      } else if (!text.isEmpty() && !text.startsWith("#")) {
        Place cell = place(line);
        add(cells, cell.x(), cell.y(), line);
      }
    }
    return PatternFile.of(cells.pattern(), rule);
  }

  private static void readRow(Line line, Place start, LiveCells cells) {
    for (int x = 0; x < line.text().length(); x++) {
      switch (line.text().charAt(x)) {
        case '*', 'O', 'o' -> add(cells, start.x() + x, start.y(), line);
        case '.' -> {}
        default -> throw line.slice(x, x + 1).expected("* or . in a Life 1.05 file");
      }
    }
  }

  private static Place place(Line line) {
    Matcher numbers = PLACE.matcher(line.text());
    if (!numbers.matches()) {
      throw line.expected("an x and a y of up to nine digits, like \"-1 2\"");
    }
    return new Place(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
  }

  private static void add(LiveCells cells, int x, int y, Line line) {
    try {
      cells.add(x, y);
    } catch (BadInputException tooLarge) {
      throw line.error(String.valueOf(tooLarge.getMessage()));
    }
  }
}
