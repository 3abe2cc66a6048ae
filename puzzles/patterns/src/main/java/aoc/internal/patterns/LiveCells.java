package aoc.internal.patterns;

import aoc.api.BadInputException;
import java.util.BitSet;
import java.util.LongSummaryStatistics;
import java.util.stream.LongStream;

/** Collects live cells, in any order and anywhere, into the smallest pattern that holds them. */
public final class LiveCells {
  private final LongStream.Builder cells = LongStream.builder();
  private final LongSummaryStatistics xs = new LongSummaryStatistics();
  private final LongSummaryStatistics ys = new LongSummaryStatistics();

  /** Adds a cell; throws {@link BadInputException} if that makes the pattern too large. */
  public void add(int x, int y) {
    xs.accept(x);
    ys.accept(y);
    if (!Pattern.fits(span(xs), span(ys))) {
      throw new BadInputException(Pattern.tooLarge(span(xs), span(ys)));
    }
    cells.add((long) y << 32 | Integer.toUnsignedLong(x));
  }

  /** The pattern. Call it once, at the end. */
  public Pattern pattern() {
    BitSet bits = new BitSet();
    cells
        .build()
        .forEach(
            cell ->
                bits.set(
                    (int) (((cell >> 32) - ys.getMin()) * span(xs) + (int) cell - xs.getMin())));
    return new Pattern((int) span(xs), (int) span(ys), bits);
  }

  private static long span(LongSummaryStatistics range) {
    return range.getCount() == 0 ? 0 : range.getMax() - range.getMin() + 1;
  }
}
