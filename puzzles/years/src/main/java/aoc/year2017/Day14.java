package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.UnionFind;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Day 14: Disk Defragmentation.
 *
 * <p>Techniques: hashing, flood fill, union-find.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you call the hash of day 10 as a function?</i>
 *
 * <p>Each row is the whole hash of that day's second part, started afresh, of the key with a dash
 * and the row's number. Count the one bits in its sixteen bytes.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If you rub out a whole region whenever you meet one, how often do you rub?</i>
 *
 * <p>Once for each region. So scan the grid, and at each used square count one and clear it, then
 * its used neighbours, then theirs, which is called a flood fill. Diagonals do not connect. Write
 * each byte with all eight bits, highest first, or the rows will not line up.
 *
 * <h2>The code</h2>
 *
 * <p>Each row is a {@link KnotHash}. Every used square starts as a region of its own, and each join
 * with the square above or to the left that unites two regions leaves one fewer.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  private static final int SIZE = 128;

  private final Function<Input, byte[][]> rows = shared(Day14::hashRows);

  @Override
  public List<Example> examples() {
    return List.of(Example.of("garland\n").part1(8142).part2(1146));
  }

  @Override
  public Object part1(Input input) {
    return Arrays.stream(rows.apply(input))
        .mapToInt(row -> BitSet.valueOf(row).cardinality())
        .sum();
  }

  @Override
  public Object part2(Input input) {
    byte[][] disk = rows.apply(input);
    UnionFind squares = new UnionFind(SIZE * SIZE);
    int regions = 0;
    for (int y = 0; y < SIZE; y++) {
      for (int x = 0; x < SIZE; x++) {
        if (isUsed(disk, x, y)) {
          int square = y * SIZE + x;
          regions++;
          if (isUsed(disk, x - 1, y) && squares.union(square, square - 1)) {
            regions--;
          }
          if (isUsed(disk, x, y - 1) && squares.union(square, square - SIZE)) {
            regions--;
          }
        }
      }
    }
    return regions;
  }

  private static boolean isUsed(byte[][] disk, int x, int y) {
    return x >= 0 && y >= 0 && (disk[y][x / 8] & (0x80 >> (x % 8))) != 0;
  }

  private static byte[][] hashRows(Input input) {
    String key = KnotHash.key(input.trimmed().line());
    return IntStream.range(0, SIZE)
        .parallel()
        .mapToObj(row -> KnotHash.of(key + "-" + row))
        .toArray(byte[][]::new);
  }
}
