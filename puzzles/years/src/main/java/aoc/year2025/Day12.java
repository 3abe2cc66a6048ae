package aoc.year2025;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Day 12: Christmas Tree Farm.
 *
 * <p>Techniques: counting, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Before you pack anything: which regions of your own input are plainly too small, and which
 * are plainly large enough?</i>
 *
 * <p>Packing is hard in general, so try two bounds first. The presents cannot fit if they have more
 * cells than the region. They surely fit if each can have a box of 3 by 3 to itself: divide both
 * sides by 3, rounding down, and multiply, to count the boxes. For two presents shaped like an L,
 * of five cells each:
 *
 * <pre>
 * 3x3             6x3             4x4
 *
 * 9 cells for     A..B..          ABBB
 * 10: no          A..B..          A..B
 *                 AAABBB          AAAB
 *                                 ....
 *                 two boxes:      16 cells, but one box:
 *                 yes             only a search can tell
 * </pre>
 *
 * <p>In the real inputs, every region is settled by one of the two bounds, so count those that pass
 * the second. Check that none of yours lies between them. The regions of the statement's example
 * do, so it is harder than the input, and cannot test this short cut.
 *
 * <h2>The code</h2>
 *
 * <p>A region between the two bounds goes to {@link Packing}, which backtracks. That is exact, and
 * declines if it takes too long.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private static final int LARGEST_SIDE = 10_000;

  /** A region, and how many presents of each shape it must hold. */
  private record Region(int width, int length, int[] counts) {}

  private record Farm(List<CharGrid> shapes, List<Region> regions) {}

  @Override
  public List<Example> examples() {
    // Two Ls fit side by side in 6x3, and nested in 4x4. Two full squares have too many cells for
    // 5x3, and though 5x5 has the cells, both would cover its middle.
    return List.of(
        Example.of("0:\n#..\n#..\n###\n\n1:\n###\n###\n###\n\n6x3: 2 0\n5x3: 0 2\n7x7: 2 2\n")
            .part1(2),
        Example.of("0:\n#..\n#..\n###\n\n1:\n###\n###\n###\n\n4x4: 2 0\n5x5: 0 2\n")
            .named("tight regions")
            .part1(1));
  }

  @Override
  public Object part1(Input input) {
    Farm farm = parse(input);
    int[] cells = farm.shapes().stream().mapToInt(shape -> shape.count('#')).toArray();
    int box = farm.shapes().stream().mapToInt(Day12::longerSide).max().orElseThrow();
    Packing packing = new Packing(farm.shapes());
    return farm.regions().stream().filter(region -> fits(region, cells, box, packing)).count();
  }

  /**
   * Tries the two bounds before the search.
   *
   * @param cells how many each shape covers
   * @param box the side of a square that holds any shape
   */
  private static boolean fits(Region region, int[] cells, int box, Packing packing) {
    long spareCells = (long) region.width() * region.length();
    long presents = 0;
    for (int shape = 0; shape < cells.length; shape++) {
      spareCells -= (long) region.counts()[shape] * cells[shape];
      presents += region.counts()[shape];
    }
    if (spareCells < 0) {
      return false;
    }
    long boxes = (long) (region.width() / box) * (region.length() / box);
    return presents <= boxes
        || packing.fits(region.width(), region.length(), region.counts(), (int) spareCells);
  }

  private static int longerSide(CharGrid shape) {
    return Math.max(shape.width(), shape.height());
  }

  private static Farm parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs();
    if (sections.size() < 2) {
      throw new BadInputException("expected shapes, and then regions");
    }
    List<CharGrid> shapes = new ArrayList<>();
    for (List<Line> section : sections.subList(0, sections.size() - 1)) {
      shapes.add(shape(section, shapes.size()));
    }
    List<Line> regions = sections.get(sections.size() - 1);
    return new Farm(shapes, regions.stream().map(line -> region(line, shapes.size())).toList());
  }

  private static Region region(Line line, int shapes) {
    List<Line> fields = line.fields("{}x{}: {}");
    int width = fields.get(0).toInt(1, LARGEST_SIDE);
    int length = fields.get(1).toInt(1, LARGEST_SIDE);
    List<Line> quantities = fields.get(2).split(" ");
    if (quantities.size() != shapes) {
      throw fields.get(2).expected(shapes + " quantities");
    }
    int[] counts = new int[shapes];
    Arrays.setAll(counts, shape -> quantities.get(shape).toInt(0, Integer.MAX_VALUE));
    return new Region(width, length, counts);
  }

  private static CharGrid shape(List<Line> section, int index) {
    Line heading = section.get(0);
    if (!heading.text().equals(index + ":") || section.size() == 1) {
      throw heading.expected("\"" + index + ":\" above a shape");
    }
    CharGrid shape = CharGrid.of(section.subList(1, section.size()), "#.");
    if (shape.count('#') == 0) {
      throw heading.error("this shape is empty");
    }
    return shape;
  }
}
