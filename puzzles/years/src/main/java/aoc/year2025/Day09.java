package aoc.year2025;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 9: Movie Theater.
 *
 * <p>Techniques: geometry, coordinate compression, prefix sums.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many pairs of red tiles are there?</i>
 *
 * <p>Few enough to try them all. Both corners belong to the rectangle, so each side is the
 * difference of the coordinates, without its sign, plus 1: from 9,1 to 1,8 is 9 by 8 tiles. The
 * areas need 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>The floor is huge, but at how many rows and columns does anything change?</i>
 *
 * <p>Only at those of the red tiles, so use coordinate compression. Give each x that occurs a
 * column of its own, and each gap between two such one column, however wide it is; do the same for
 * y. Every block of this small grid is all inside the loop or all outside. For an L with red tiles
 * R:
 *
 * <pre>
 *         1   2   3  4-8  9
 * 1       R   #   #   #   R
 * 2       #   #   #   #   #     1,1 to 9,3 is inside: 27 tiles
 * 3       #   #   R   #   R
 * 4-7     #   #   #   .   .     9,1 to 1,8 has outside blocks
 * 8       R   #   R   .   .
 * </pre>
 *
 * <p>Draw the loop on that grid, with the edge from the last tile back to the first. Leave a border
 * all round, and flood the outside from a corner. A rectangle is allowed if it holds no outside
 * block. To tell that at once, make a table of prefix sums: for each block, the number of outside
 * blocks above and to the left of it. Any rectangle's count is then two entries less two others.
 *
 * <p>Take the area from the real coordinates. Testing only a rectangle's corners is not enough, as
 * a narrow notch may cut through its middle. The columns for the gaps are what keeps such a notch
 * from closing, but two neighbouring coordinates have no gap, and get none.
 *
 * <h2>The code</h2>
 *
 * <p>It finds the outside by counting the edges that a ray along each row crosses, and so needs
 * neither a flood nor a border. Only a rectangle that would beat the best so far is tested.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private static final int MOST_TILES = 2000;

  @Override
  public List<Example> examples() {
    // An L. The rectangle from 9,1 to 1,8 is the largest, but only the arm from 1,1 to 9,3 is
    // inside.
    return List.of(Example.of("1,1\n9,1\n9,3\n3,3\n3,8\n1,8\n").part1(72).part2(27));
  }

  @Override
  public Object part1(Input input) {
    return largest(parse(input), (i, j) -> true);
  }

  @Override
  public Object part2(Input input) {
    Point[] tiles = loop(input);
    return largest(tiles, new Floor(tiles)::isInside);
  }

  /** A test of two red tiles, given by their places in the list. */
  private interface Corners {
    boolean allowed(int first, int second);
  }

  private static long largest(Point[] tiles, Corners corners) {
    long largest = 0;
    for (int i = 0; i < tiles.length; i++) {
      for (int j = 0; j < i; j++) {
        long area =
            (Math.abs(tiles[i].x() - tiles[j].x()) + 1L)
                * (Math.abs(tiles[i].y() - tiles[j].y()) + 1L);
        if (area > largest && corners.allowed(i, j)) {
          largest = area;
        }
      }
    }
    return largest;
  }

  /** The compressed floor, whose blocks are each all inside the loop or all outside. */
  private static final class Floor {
    /** The column and the row of each red tile's block. */
    private final int[] columns;

    private final int[] rows;

    /** For each corner between blocks, the number of outside blocks above and to the left of it. */
    private final int[][] outside;

    Floor(Point[] tiles) {
      columns = blocks(Arrays.stream(tiles).mapToInt(Point::x).toArray());
      rows = blocks(Arrays.stream(tiles).mapToInt(Point::y).toArray());
      outside = countOutside(drawLoop(columns, rows));
    }

    /** Whether the rectangle between two red tiles has no outside block. */
    boolean isInside(int first, int second) {
      int left = Math.min(columns[first], columns[second]);
      int right = Math.max(columns[first], columns[second]) + 1;
      int top = Math.min(rows[first], rows[second]);
      int bottom = Math.max(rows[first], rows[second]) + 1;
      return outside[bottom][right] - outside[bottom][left]
          == outside[top][right] - outside[top][left];
    }
  }

  /** The block of each coordinate: 5, 6 and 90 give 0, 1 and 3, as block 2 is 7 to 89. */
  private static int[] blocks(int[] coordinates) {
    int[] cuts =
        Arrays.stream(coordinates)
            .flatMap(each -> IntStream.of(each, each + 1))
            .sorted()
            .distinct()
            .toArray();
    return Arrays.stream(coordinates).map(each -> Arrays.binarySearch(cuts, each)).toArray();
  }

  /**
   * The loop, drawn on the blocks.
   *
   * @param crossing where a ray along the lower part of a row crosses it: at the edges that go on
   *     down
   */
  private record Drawing(boolean[][] onLoop, boolean[][] crossing) {}

  private static Drawing drawLoop(int[] columns, int[] rows) {
    int width = Arrays.stream(columns).max().orElseThrow() + 1;
    int height = Arrays.stream(rows).max().orElseThrow() + 1;
    Drawing loop = new Drawing(new boolean[height][width], new boolean[height][width]);
    for (int from = 0; from < rows.length; from++) {
      int to = (from + 1) % rows.length;
      int left = Math.min(columns[from], columns[to]);
      int right = Math.max(columns[from], columns[to]);
      int bottom = Math.max(rows[from], rows[to]);
      for (int y = Math.min(rows[from], rows[to]); y <= bottom; y++) {
        Arrays.fill(loop.onLoop()[y], left, right + 1, true);
        loop.crossing()[y][left] ^= y < bottom;
      }
    }
    return loop;
  }

  /** The prefix sums of the outside blocks. Along a row, each crossing leads in or out. */
  private static int[][] countOutside(Drawing loop) {
    int height = loop.onLoop().length;
    int width = loop.onLoop()[0].length;
    int[][] totals = new int[height + 1][width + 1];
    for (int y = 0; y < height; y++) {
      boolean inside = false;
      int inRow = 0;
      for (int x = 0; x < width; x++) {
        inside ^= loop.crossing()[y][x];
        inRow += inside || loop.onLoop()[y][x] ? 0 : 1;
        totals[y + 1][x + 1] = totals[y][x + 1] + inRow;
      }
    }
    return totals;
  }

  /** The red tiles, each in line with the one before. */
  private static Point[] loop(Input input) {
    Point[] tiles = parse(input);
    for (int i = 0, j = tiles.length - 1; i < tiles.length; j = i++) {
      if (tiles[i].x() != tiles[j].x() && tiles[i].y() != tiles[j].y()) {
        throw input.trimmed().lines().get(i).expected("a tile in line with " + tiles[j]);
      }
    }
    return tiles;
  }

  private static Point[] parse(Input input) {
    Point[] tiles =
        input.trimmed().lines().stream()
            .map(line -> line.ints("{},{}", 0, 1_000_000_000))
            .map(xy -> new Point(xy[0], xy[1]))
            .toArray(Point[]::new);
    if (tiles.length < 2) {
      throw new BadInputException("expected at least two red tiles");
    }
    if (tiles.length > MOST_TILES) {
      throw new DeclinedException("it takes at most " + MOST_TILES + " red tiles");
    }
    return tiles;
  }
}
