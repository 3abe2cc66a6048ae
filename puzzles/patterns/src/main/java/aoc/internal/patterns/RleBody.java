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

  /** The furthest that any run, live or dead, has reached to the right. */
  private long reach;

  private boolean closed;
  private final boolean history;

  /**
   * With {@code history}, as in the rule LifeHistory, A, C and E are alive and B and D are dead.
   */
  RleBody(boolean history) {
    this.history = history;
  }

  /** Takes one more line. What follows the closing {@code !} is ignored. */
  void read(Line line) {
    String text = line.text();
    for (int index = 0; index < text.length() && !closed; index++) {
      char symbol = text.charAt(index);
      if (symbol == '!') {
        closed = true;
      } else if (symbol >= '0' && symbol <= '9') {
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
  }

  /** Whether the body has no closing {@code !}, and ends inside a run or before this size. */
  boolean stopsShortOf(double declaredWidth, double declaredHeight) {
    long rows = x == 0 ? y : y + 1;
    return !closed && (count >= 0 || rows < declaredHeight || reach < declaredWidth);
  }

  private void run(Line line, int index, long length) {
    if (length == 0) {
      throw line.slice(index, index + 1).error("a run cannot have length 0");
    }
    switch (twoState(line, index)) {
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
    reach = Math.max(reach, x);
  }

  private char twoState(Line line, int index) {
    char symbol = line.text().charAt(index);
    if (history && symbol == 'F') {
      throw line.slice(index, index + 1)
          .error(
              "this is a boundary cell of LifeHistory, which kills its neighbours and is not supported");
    }
    if (history && symbol >= 'B' && symbol <= 'E') {
      return symbol == 'C' || symbol == 'E' ? 'o' : 'b';
    }
    return symbol;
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
