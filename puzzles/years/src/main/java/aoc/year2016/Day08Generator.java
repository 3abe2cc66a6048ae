package aoc.year2016;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Lettering;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;

/**
 * Instructions that draw ten letters. They are found backwards from the finished screen: lit pixels
 * are rotated into the top left corner, and put out there as a rectangle, until all is dark. As in
 * real inputs, no rectangle covers a pixel that is lit already.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final int WIDTH = 50;
  private static final int HEIGHT = 6;
  private static final int MOST_LETTERS = 10;
  private static final char LIT = '#';
  private static final char DARK = '.';

  private final CharGrid screen = new CharGrid(WIDTH, HEIGHT, DARK);
  private final Deque<String> instructions = new ArrayDeque<>();

  @Override
  public String generate(Choices choices) {
    Lettering.SMALL
        .word(choices, Math.min(MOST_LETTERS, choices.count(1, MOST_LETTERS)))
        .forEach(pixel -> screen.set(pixel, LIT));
    while (screen.count(LIT) > 0) {
      Point pixel = choices.pick(screen.findAll(LIT));
      if (choices.chance(0.3)) {
        undoColumn(pixel.x(), choices.between(1, HEIGHT - 1));
        pixel = choices.pick(screen.findAll(LIT));
      }
      undoRow(pixel.y(), pixel.x());
      undoRectangle(gather());
    }
    return String.join("\n", instructions);
  }

  /** Lights the top of each column up to the first that is all dark, and tells how many. */
  private int gather() {
    CharGrid columns = screen.transposed();
    int x = 0;
    for (; x < WIDTH - 1 && columns.row(x).indexOf(LIT) >= 0; x++) {
      undoColumn(x, columns.row(x).indexOf(LIT));
    }
    return x;
  }

  private void undoRectangle(int width) {
    int height = 1;
    while (height < HEIGHT && screen.row(height).lastIndexOf(DARK, width - 1) < 0) {
      height++;
    }
    for (Point pixel : new CharGrid(width, height, DARK).points()) {
      screen.set(pixel, DARK);
    }
    instructions.push("rect " + width + "x" + height);
  }

  private void undoRow(int y, int by) {
    if (by > 0) {
      CharGrid after = screen.copy();
      IntStream.range(0, WIDTH).forEach(x -> screen.set(x, y, after.getWrapped(x + by, y)));
      instructions.push("rotate row y=" + y + " by " + by);
    }
  }

  private void undoColumn(int x, int by) {
    if (by > 0) {
      CharGrid after = screen.copy();
      IntStream.range(0, HEIGHT).forEach(y -> screen.set(x, y, after.getWrapped(x, y + by)));
      instructions.push("rotate column x=" + x + " by " + by);
    }
  }
}
