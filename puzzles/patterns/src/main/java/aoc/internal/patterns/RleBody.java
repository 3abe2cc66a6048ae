package aoc.internal.patterns;

import aoc.api.Line;
import java.util.BitSet;
import java.util.stream.IntStream;

/**
 * Reads the runs of an RLE body, a line at a time. A few bytes can name billions of cells, so runs
 * are only noted, and their extent checked, until the end.
 */
final class RleBody {
  /** The x, y and length of each live run. */
  private final IntStream.Builder runs = IntStream.builder();

  private long x;
  private long y;
  private long width;
  private long height;

  /** The number read since the last symbol, which may span lines; -1 if there is none. */
  private long count = -1;

  /** Takes one more line, and returns whether it closed the pattern. */
  boolean read(Line line) {
    String text = line.text();
    for (int index = 0; index < text.length(); index++) {
      char symbol = text.charAt(index);
      if (symbol == '!') {
        return true;
      }
      if (symbol >= '0' && symbol <= '9') {
        count = Math.max(count, 0) * 10 + (symbol - '0');
        if (count > Pattern.MAX_CELLS) {
          throw line.slice(index, index + 1)
              .error("this run is past the limit of " + Pattern.MAX_CELLS + " cells");
        }
      } else if (!Character.isWhitespace(symbol)) {
        run(line, index, count < 0 ? 1 : count);
        count = -1;
      }
    }
    return false;
  }

  private void run(Line line, int index, long length) {
    if (length == 0) {
      throw line.slice(index, index + 1).error("a run cannot have length 0");
    }
    switch (line.text().charAt(index)) {
      case 'b', '.' -> x += length;
      case '$' -> {
        x = 0;
        y += length;
      }
      case 'o', 'A' -> {
        width = Math.max(width, x + length);
        height = y + 1;
        if (!Pattern.fits(width, height)) {
          throw line.slice(index, index + 1).error(Pattern.tooLarge(width, height));
        }
        runs.add((int) x).add((int) y).add((int) length);
        x += length;
      }
      default -> throw line.slice(index, index + 1).expected("b, o, $, ! or a number");
    }
  }

  Pattern pattern() {
    int[] found = runs.build().toArray();
    BitSet cells = new BitSet();
    for (int i = 0; i < found.length; i += 3) {
      int start = found[i + 1] * (int) width + found[i];
      cells.set(start, start + found[i + 2]);
    }
    return new Pattern((int) width, (int) height, cells).trimmed();
  }
}
