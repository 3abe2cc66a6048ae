package aoc.year2021;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 20: Trench Map.
 *
 * <p>Techniques: cellular automata, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does your algorithm do to a pixel with nothing but darkness around it?</i>
 *
 * <p>Look at its first character: in the real inputs, unlike the example, the whole endless
 * background lights up, and goes dark again in the next step. So keep an image as a rectangle and
 * one colour for everything outside it. In each step the rectangle grows by one on every side, and
 * the background is enhanced like any other pixel.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How far can the picture grow in one step?</i>
 *
 * <p>It grows by one pixel on each side, so it stays small enough to simulate in a plain array.
 * Keep the colour of the endless background separately. A fixed frame of dark pixels goes wrong at
 * its edge, and that error creeps inwards with every step.
 *
 * <h2>The code</h2>
 *
 * <p>Along a row, each 3x3 square shares two columns with the one before, so only three pixels are
 * read for each.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  static final Parameter STEPS =
      Parameter.of("steps", 2, "how often the image is enhanced").inPart2(50);
  private static final int ALL_NINE = 0b111_111_111;
  private static final int LEFT_TWO_COLUMNS = 0b110_110_110;

  /** Pixels are 1 where lit. The outer two rows and columns on each side are background. */
  private record Image(byte[][] rows) {
    byte background() {
      return rows[0][0];
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(
        // Any light spreads, so one pixel grows into a square.
        Example.of("." + "#".repeat(511) + "\n\n#\n").part1(5 * 5).part2(101 * 101),
        // Only full darkness lights up. Every second image is a bar of three.
        Example.of("#" + ".".repeat(511) + "\n\n#.#\n").named("blinking").part1(3).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return litPixels(input);
  }

  @Override
  public Object part2(Input input) {
    return litPixels(input);
  }

  private static long litPixels(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    byte[] algorithm = algorithm(sections.get(0));
    Image image = image(CharGrid.of(sections.get(1), ".#"));
    for (int steps = input.getInt(STEPS, 0, 500); steps > 0; steps--) {
      image = enhance(image, algorithm);
    }
    if (image.background() == 1) {
      throw new BadInputException("infinitely many pixels are lit");
    }
    long lit = 0;
    for (byte[] row : image.rows()) {
      for (byte pixel : row) {
        lit += pixel;
      }
    }
    return lit;
  }

  private static Image enhance(Image image, byte[] algorithm) {
    byte[][] old = image.rows();
    int blank = image.background() * ALL_NINE;
    byte[][] rows = new byte[old.length + 2][old[0].length + 2];
    for (byte[] row : rows) {
      Arrays.fill(row, algorithm[blank]);
    }
    for (int y = 1; y < old.length - 1; y++) {
      enhanceRow(old[y - 1], old[y], old[y + 1], algorithm, rows[y + 1]);
    }
    return new Image(rows);
  }

  private static void enhanceRow(
      byte[] above, byte[] level, byte[] below, byte[] algorithm, byte[] result) {
    int square = level[0] * ALL_NINE;
    for (int x = 2; x < level.length; x++) {
      square = ((square << 1) & LEFT_TWO_COLUMNS) | ((above[x] << 6) | (level[x] << 3) | below[x]);
      result[x] = algorithm[square];
    }
  }

  private static Image image(CharGrid grid) {
    byte[][] rows = new byte[grid.height() + 4][grid.width() + 4];
    grid.findAll('#').forEach(lit -> rows[lit.y() + 2][lit.x() + 2] = 1);
    return new Image(rows);
  }

  private static byte[] algorithm(List<Line> lines) {
    String text = lines.stream().map(line -> line.only(".#")).collect(joining());
    if (text.length() != ALL_NINE + 1) {
      throw lines
          .get(0)
          .error("expected an algorithm of 512 characters, but found " + text.length());
    }
    byte[] algorithm = new byte[text.length()];
    for (int i = 0; i < algorithm.length; i++) {
      algorithm[i] = (byte) (text.charAt(i) == '#' ? 1 : 0);
    }
    return algorithm;
  }
}
