package aoc.internal.life.show;

import aoc.api.BadInputException;
import aoc.day17.api.Job;
import aoc.internal.day17.alldims.StackPlane.Stack;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.WritableRaster;
import java.util.Arrays;

/**
 * Draws heat maps as images, with a caption and a legend. Every image of a job covers all that its
 * cycles can reach, so they line up as frames. The lettering is built in, because a server's JDK
 * often has no fonts.
 */
final class Picture {
  private static final int MAX_CELLS_ACROSS = 4000;
  private static final int MAP_PIXELS = 640;
  private static final int MARGIN = 24;
  private static final int BAND = 36;

  // Indexes into the palette, whose remainder is the scale.
  private static final int EMPTY = 1;
  private static final int INK = 2;
  private static final int SCALE = 3;
  private static final int TOP = 255;

  private static final String LETTERS = "0123456789.=dte ";

  /** Five rows of three dots for each letter, an octal digit to a row. */
  private static final String[] GLYPHS = {
    "75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111",
    "75757", "75717", "00002", "07070", "11757", "27223", "74647", "00000"
  };

  private static final int DOT = 3;
  private static final int ADVANCE = 4 * DOT;

  private final Job job;
  private final int columns;
  private final int rows;
  private final int cell;

  Picture(Job job) {
    this.job = job;
    columns = job.seed().width() + 2 * job.cycles();
    rows = job.seed().height() + 2 * job.cycles();
    if (Math.max(columns, rows) > MAX_CELLS_ACROSS) {
      throw new BadInputException(
          "the picture would be %d by %d cells, and the limit is %d each way"
              .formatted(columns, rows, MAX_CELLS_ACROSS));
    }
    cell = Math.max(1, MAP_PIXELS / Math.max(columns, rows));
  }

  BufferedImage draw(HeatMap map, int cycle) {
    int width = Math.max(MAP_PIXELS, columns * cell) + 2 * MARGIN;
    int height = rows * cell + 2 * (MARGIN + BAND);
    BufferedImage image =
        new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, palette());
    WritableRaster pixels = image.getRaster();
    write(pixels, "d=" + job.dimensions() + "  t=" + cycle, MARGIN, MARGIN);
    int left = (width - columns * cell) / 2;
    int side = cell < 6 ? cell : cell - 1;
    for (int row = 0; row < rows; row++) {
      for (int column = 0; column < columns; column++) {
        Stack stack = map.plane().at(column - job.cycles(), row - job.cycles());
        int colour = stack.id() == 0 ? EMPTY : index(map.level(stack));
        fill(pixels, left + column * cell, MARGIN + BAND + row * cell, side, side, colour);
      }
    }
    if (map.most().signum() > 0) {
      legend(pixels, map, height - MARGIN - 5 * DOT);
    }
    return image;
  }

  private static void legend(WritableRaster pixels, HeatMap map, int y) {
    int from = MARGIN + 10 * ADVANCE;
    int to = pixels.getWidth() - from;
    boolean flat = map.least().equals(map.most());
    for (int x = from; x <= to; x++) {
      fill(pixels, x, y, 1, 5 * DOT, index(flat ? 1 : (x - from) / (double) (to - from)));
    }
    String least = HeatMap.brief(map.least());
    write(pixels, least, from - (least.length() + 1) * ADVANCE + DOT, y);
    write(pixels, HeatMap.brief(map.most()), to + ADVANCE, y);
  }

  private static void write(WritableRaster pixels, String text, int x, int y) {
    for (int i = 0; i < text.length(); i++) {
      int glyph = Integer.parseInt(GLYPHS[LETTERS.indexOf(text.charAt(i))], 8);
      for (int dot = 0; dot < 15; dot++) {
        if (((glyph >> (14 - dot)) & 1) != 0) {
          fill(pixels, x + i * ADVANCE + dot % 3 * DOT, y + dot / 3 * DOT, DOT, DOT, INK);
        }
      }
    }
  }

  private static void fill(WritableRaster pixels, int x, int y, int width, int height, int colour) {
    int[] samples = new int[width * height];
    Arrays.fill(samples, colour);
    pixels.setSamples(x, y, width, height, 0, samples);
  }

  private static int index(double level) {
    return SCALE + (int) Math.round(level * (TOP - SCALE));
  }

  private static IndexColorModel palette() {
    int[] colours = Arrays.copyOf(new int[] {0x12161d, 0x1b212b, 0xe6eaf0}, TOP + 1);
    for (int i = SCALE; i <= TOP; i++) {
      colours[i] = HeatMap.colour((i - SCALE) / (double) (TOP - SCALE));
    }
    return new IndexColorModel(8, colours.length, colours, 0, false, -1, 0);
  }
}
