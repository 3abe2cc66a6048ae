package aoc.internal.mosaic.picture;

import aoc.api.Context;
import aoc.internal.kit.Table;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Move;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Views of one grid side by side, with a key. Without captions it is the bare mosaic. */
public final class Figure {
  private static final int LONGER_SIDE = 768;
  private static final int MARGIN = 20;
  private static final int LINE = 26;
  private static final int MARK = 0x00e050;
  private static final int EDGE = 0x888888;
  private static final int TERMINAL_COLUMNS = 132;

  private record Panel(String caption, List<Tile> tiles) {}

  private record KeyEntry(Tile tile, String meaning) {}

  private final Design design;
  private final int rows;
  private final int columns;
  private final List<Panel> panels = new ArrayList<>();
  private final List<KeyEntry> key = new ArrayList<>();

  /** A figure with no panels yet. */
  public Figure(Design design) {
    this.design = design;
    rows = design.rules().height();
    columns = design.rules().width();
  }

  /** The bare mosaic. */
  public static Figure of(Design design, List<Move> moves) {
    int[] grid = Grids.colours(design.rules(), moves);
    return new Figure(design).panel("", cell -> Tile.of(design.palette(), grid[cell]));
  }

  /** Adds a view, given the tile of each cell. */
  public Figure panel(String caption, IntFunction<Tile> tiles) {
    panels.add(new Panel(caption, IntStream.range(0, rows * columns).mapToObj(tiles).toList()));
    return this;
  }

  /** Adds an entry to the picture's key. */
  public Figure key(Tile tile, String meaning) {
    key.add(new KeyEntry(tile, meaning));
    return this;
  }

  /** Prints the panels in colour if the terminal allows, and otherwise as characters. */
  public void print(Context context) {
    print(context.out(), context.colour());
  }

  /** Prints the panels as characters. */
  public void printSymbols(PrintWriter out) {
    print(out, /* colour= */ false);
  }

  private void print(PrintWriter out, boolean colour) {
    int abreast = Math.max(1, TERMINAL_COLUMNS / ((colour ? 2 : 1) * columns + 2));
    for (int first = 0; first < panels.size(); first += abreast) {
      List<Panel> shelf = panels.subList(first, Math.min(panels.size(), first + abreast));
      Table table = new Table();
      if (!isBare()) {
        table.row(shelf.stream().map(Panel::caption).toList());
      }
      for (int row = 0; row < rows; row++) {
        int start = row * columns;
        table.row(shelf.stream().map(panel -> line(panel, start, colour)).toList());
      }
      table.print(out);
    }
  }

  /** The figure as a picture. */
  public Drawing draw() {
    int tall = design.palette().cellHeight();
    int wide = design.palette().cellWidth();
    int scale = Math.max(1, LONGER_SIDE / Math.max(rows * tall, columns * wide));
    int height = rows * tall * scale;
    int width = columns * wide * scale;
    if (isBare()) {
      Drawing drawing = new Drawing(width, height);
      paint(drawing, panels.get(0), 0, 0, wide * scale, tall * scale);
      return drawing;
    }
    int longestCaption =
        panels.stream().mapToInt(panel -> panel.caption().length()).max().orElse(0);
    int pitch = MARGIN + Math.max(width, longestCaption * Drawing.LETTER_WIDTH);
    int top = MARGIN + LINE;
    int keyWidth = key.stream().mapToInt(Figure::width).sum();
    Drawing drawing =
        new Drawing(
            MARGIN + Math.max(keyWidth, panels.size() * pitch),
            top + height + (key.isEmpty() ? 0 : LINE) + MARGIN);
    for (int i = 0; i < panels.size(); i++) {
      int left = MARGIN + i * pitch;
      drawing.label(left, MARGIN + Drawing.FONT_SIZE, panels.get(i).caption());
      drawing.frame(left - 1, top - 1, width + 2, height + 2, 1, EDGE);
      paint(drawing, panels.get(i), left, top, wide * scale, tall * scale);
    }
    paintKey(drawing, top + height + LINE);
    return drawing;
  }

  private boolean isBare() {
    return panels.size() == 1 && panels.get(0).caption().isEmpty();
  }

  private String line(Panel panel, int start, boolean colour) {
    StringBuilder line = new StringBuilder();
    for (Tile tile : panel.tiles().subList(start, start + columns)) {
      line.append(colour ? tile.ansi() : String.valueOf(tile.symbol()));
    }
    return line.append(colour ? "\033[0m" : "").toString();
  }

  private void paint(Drawing drawing, Panel panel, int left, int top, int width, int height) {
    for (int cell = 0; cell < rows * columns; cell++) {
      int x = left + cell % columns * width;
      paint(drawing, panel.tiles().get(cell), x, top + cell / columns * height, width, height);
    }
  }

  private static void paint(Drawing drawing, Tile tile, int x, int y, int width, int height) {
    drawing.box(x, y, width, height, tile.rgb());
    if (tile.marked()) {
      drawing.frame(x, y, width, height, Math.max(1, Math.min(width, height) / 5), MARK);
    }
  }

  private void paintKey(Drawing drawing, int baseline) {
    int x = MARGIN;
    int side = Drawing.FONT_SIZE;
    for (KeyEntry entry : key) {
      drawing.frame(x - 1, baseline - side + 1, side + 2, side + 2, 1, EDGE);
      paint(drawing, entry.tile(), x, baseline - side + 2, side, side);
      drawing.label(x + side + Drawing.LETTER_WIDTH, baseline, entry.meaning());
      x += width(entry);
    }
  }

  private static int width(KeyEntry entry) {
    return Drawing.FONT_SIZE + (entry.meaning().length() + 3) * Drawing.LETTER_WIDTH;
  }
}
