package aoc.internal.ships;

import aoc.internal.patterns.Gif;
import aoc.internal.ships.life.Fate;
import aoc.internal.ships.life.Fate.Kind;
import aoc.internal.ships.life.Life;
import aoc.ships.api.Shape;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.stream.Stream;

/**
 * Animates a pattern. A ship or oscillator gets one period, which loops without a seam: the camera
 * follows a ship, so the grid slides by beneath it. Anything else gets its first generations.
 */
final class Film {
  private static final int MAX_FRAMES = 300;
  private static final int FRAMES_WITHOUT_A_LOOP = 120;
  private static final int MAX_SIDE = 800;
  private static final int MAX_CELL_SIDE = 16;
  private static final int SMALLEST_CELL_WITH_GRID = 5;
  private static final int MARGIN = 2;
  private static final Duration FRAME_TIME = Duration.ofMillis(120);

  // Places in the palette, whose first colour is the background.
  private static final byte GRID = 1;
  private static final byte LIVE = 2;
  private static final IndexColorModel PALETTE =
      new IndexColorModel(8, 3, new int[] {0x0f0f23, 0x26263f, 0xffff66}, 0, false, -1, 0);

  private final Shape start;
  private final Life life;
  private final int frames;
  private final double panX;
  private final double panY;
  private final IntSummaryStatistics xs = new IntSummaryStatistics();
  private final IntSummaryStatistics ys = new IntSummaryStatistics();

  /** Pixels to a cell: a whole number, unless the pattern is too large for even one. */
  private final double scale;

  private record Frame(int number, Shape shape) {}

  private Film(Shape start, Fate fate, Life life) {
    this.start = start;
    this.life = life;
    boolean loops = fate.period() > 0 && fate.generation() == 0;
    int wanted = fate.kind() == Kind.DIES ? fate.generation() + 1 : FRAMES_WITHOUT_A_LOOP;
    frames = Math.min(loops ? fate.period() : wanted, MAX_FRAMES);
    panX = loops ? (double) fate.dx() / fate.period() : 0;
    panY = loops ? (double) fate.dy() / fate.period() : 0;
    frames().filter(frame -> frame.shape.population() > 0).forEach(this::include);
    double fit = MAX_SIDE / (double) Math.max(extent(xs), extent(ys));
    scale = fit < 1 ? fit : Math.min(Math.floor(fit), MAX_CELL_SIDE);
  }

  static byte[] gif(Shape start, Fate fate, Life life) throws IOException {
    Film film = new Film(start, fate, life);
    return Gif.encode(() -> film.frames().map(film::draw).iterator(), FRAME_TIME);
  }

  private Stream<Frame> frames() {
    return Stream.iterate(new Frame(0, start), f -> new Frame(f.number + 1, life.next(f.shape)))
        .limit(frames);
  }

  private void include(Frame frame) {
    int left = (int) Math.round(frame.shape.left() - panX * frame.number);
    int top = (int) Math.round(frame.shape.top() - panY * frame.number);
    xs.accept(left - MARGIN);
    xs.accept(left + frame.shape.width() + MARGIN);
    ys.accept(top - MARGIN);
    ys.accept(top + frame.shape.height() + MARGIN);
  }

  private BufferedImage draw(Frame frame) {
    int width = (int) (extent(xs) * scale) + 1;
    int height = (int) (extent(ys) * scale) + 1;
    int originX = (int) Math.round(-(xs.getMin() + panX * frame.number) * scale);
    int originY = (int) Math.round(-(ys.getMin() + panY * frame.number) * scale);
    int side = Math.max(1, (int) scale);
    int gap = side >= SMALLEST_CELL_WITH_GRID ? 1 : 0;
    byte[] pixels = new byte[width * height];
    for (int i = 0; gap > 0 && i < pixels.length; i++) {
      if ((i % width - originX) % side == 0 || (i / width - originY) % side == 0) {
        pixels[i] = GRID;
      }
    }
    for (int i = 0; i < frame.shape.population(); i++) {
      int x = Math.max(0, originX + (int) Math.floor(frame.shape.x(i) * scale));
      int y = Math.max(0, originY + (int) Math.floor(frame.shape.y(i) * scale));
      for (int row = y + gap; row < Math.min(y + side, height); row++) {
        Arrays.fill(pixels, row * width + x + gap, row * width + Math.min(x + side, width), LIVE);
      }
    }
    BufferedImage image =
        new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, PALETTE);
    image.getRaster().setDataElements(0, 0, width, height, pixels);
    return image;
  }

  private static int extent(IntSummaryStatistics range) {
    return range.getMax() - range.getMin();
  }
}
