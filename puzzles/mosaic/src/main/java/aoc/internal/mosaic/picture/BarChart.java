package aoc.internal.mosaic.picture;

import java.util.ArrayList;
import java.util.List;

/** Horizontal bars, each with a label before it and a note after. */
public final class BarChart {
  private static final int MARGIN = 20;
  private static final int PITCH = 24;
  private static final int LONGEST_BAR = 480;
  private static final int BAR = 0x2a9db0;

  private record Bar(String label, long value, String note) {}

  private final String title;
  private final List<Bar> bars = new ArrayList<>();

  /** A chart with no bars yet. */
  public BarChart(String title) {
    this.title = title;
  }

  /** Adds a bar below the others. */
  public void add(String label, long value, String note) {
    bars.add(new Bar(label, value, note));
  }

  /** The chart as a picture. */
  public Drawing draw() {
    long highest = Math.max(1, bars.stream().mapToLong(Bar::value).max().orElse(0));
    int left = MARGIN + room(bars.stream().map(Bar::label).toList());
    int right = left + LONGEST_BAR + room(bars.stream().map(Bar::note).toList());
    Drawing drawing = new Drawing(right + MARGIN, 2 * MARGIN + (bars.size() + 1) * PITCH);
    int baseline = MARGIN + Drawing.FONT_SIZE;
    drawing.label(MARGIN, baseline, title);
    for (Bar bar : bars) {
      baseline += PITCH;
      int length = (int) Math.ceil(LONGEST_BAR * (double) bar.value() / highest);
      drawing.label(MARGIN, baseline, bar.label());
      drawing.box(left, baseline - Drawing.FONT_SIZE, length, PITCH - 6, BAR);
      drawing.label(left + length + Drawing.LETTER_WIDTH, baseline, bar.note());
    }
    return drawing;
  }

  private static int room(List<String> texts) {
    return (texts.stream().mapToInt(String::length).max().orElse(0) + 2) * Drawing.LETTER_WIDTH;
  }
}
