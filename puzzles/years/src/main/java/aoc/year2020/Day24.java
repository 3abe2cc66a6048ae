package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Day 24: Lobby Layout.
 *
 * <p>Techniques: geometry, cellular automata, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you name each tile by two numbers, so that different paths to it agree?</i>
 *
 * <p>Let east be (1, 0), north-east (0, 1) and north-west (-1, 1), and let the other three be their
 * opposites. These are called axial coordinates. Add up each line's steps, where an n or an s
 * always takes the next letter with it, and flip that tile in a set of the black ones.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which tiles have any chance of being black tomorrow?</i>
 *
 * <p>Only those next to a black tile. So let each black tile add one to a tally for each of its six
 * neighbours, in a map, and build the new set from the tallies and the old set. The floor then
 * grows by itself, and all tiles change at once.
 *
 * <h2>The code</h2>
 *
 * <p>With the floor as one long string of bits, row after row, each neighbour is a fixed shift
 * away, and a few logical operations count them for 64 tiles at once. Tiles too far apart for such
 * a floor go to {@link Day24Plain}, which keeps a set.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  static final Parameter DAYS = Parameter.of("days", 100, "The number of days in part 2.");

  static final int MOST_DAYS = 2000;
  private static final int WIDEST_FLOOR = 8192;

  /** A tile, by its steps to the east and to the north-east. */
  record Tile(int east, int northEast) {
    Tile plus(Tile step) {
      return new Tile(east + step.east, northEast + step.northEast);
    }
  }

  static final Map<String, Tile> STEPS =
      Map.of(
          "e",
          new Tile(1, 0),
          "w",
          new Tile(-1, 0),
          "ne",
          new Tile(0, 1),
          "sw",
          new Tile(0, -1),
          "nw",
          new Tile(-1, 1),
          "se",
          new Tile(1, -1));

  private final Function<Input, Set<Tile>> firstBlack = shared(Day24::blackTiles);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("enenw\nwsw\nnesee\nee\nse\nseswe\nw\nnew\n").with(DAYS, 10).part1(6).part2(54));
  }

  @Override
  public Object part1(Input input) {
    return firstBlack.apply(input).size();
  }

  @Override
  public Object part2(Input input) {
    Set<Tile> black = firstBlack.apply(input);
    int days = input.getInt(DAYS, 0, MOST_DAYS);
    // The pattern grows by a tile a day, and a blank margin keeps the rows from touching.
    int radius =
        days
            + 2
            + black.stream()
                .mapToInt(tile -> Math.max(Math.abs(tile.east()), Math.abs(tile.northEast())))
                .max()
                .orElse(0);
    int side = 2 * radius + 1;
    if (side > WIDEST_FLOOR) {
      return new Day24Plain().part2(input);
    }
    int wordsPerRow = side / Long.SIZE + 1;
    BitSet start = new BitSet();
    black.forEach(
        tile ->
            start.set(
                (tile.northEast() + radius) * wordsPerRow * Long.SIZE + tile.east() + radius));
    long[] floor = Arrays.copyOf(start.toLongArray(), side * wordsPerRow);
    for (int day = 0; day < days; day++) {
      floor = nextDay(floor, wordsPerRow);
    }
    return BitSet.valueOf(floor).cardinality();
  }

  private static long[] nextDay(long[] floor, int row) {
    long[] next = new long[floor.length];
    for (int at = row; at < floor.length - row; at++) {
      next[at] = nextWord(floor, at, row);
    }
    return next;
  }

  /** Adds the neighbours in two groups of three, each to a pair bit and an odd bit. */
  private static long nextWord(long[] floor, int at, int row) {
    long east = east(floor, at);
    long northEast = floor[at + row];
    long northWest = west(floor, at + row);
    long west = west(floor, at);
    long southWest = floor[at - row];
    long southEast = east(floor, at - row);
    long upperOdd = east ^ northEast ^ northWest;
    long lowerOdd = west ^ southWest ^ southEast;
    long upperPair = twoOfThree(east, northEast, northWest);
    long lowerPair = twoOfThree(west, southWest, southEast);
    long exactlyOne = (upperOdd ^ lowerOdd) & ~(upperPair | lowerPair);
    long exactlyTwo =
        (upperOdd & lowerOdd & ~(upperPair | lowerPair))
            | ((upperPair ^ lowerPair) & ~(upperOdd | lowerOdd));
    return exactlyTwo | (exactlyOne & floor[at]);
  }

  private static long twoOfThree(long a, long b, long c) {
    return (a & b) | (c & (a | b));
  }

  /** For each tile of a word, the tile to its east. */
  private static long east(long[] floor, int at) {
    return (floor[at] >>> 1) | (floor[at + 1] << 63);
  }

  private static long west(long[] floor, int at) {
    return (floor[at] << 1) | (floor[at - 1] >>> 63);
  }

  static Set<Tile> blackTiles(Input input) {
    Set<Tile> black = new HashSet<>();
    for (Line line : input.trimmed().lines()) {
      String path = line.only("nsew");
      Tile tile = new Tile(0, 0);
      for (int at = 0, end; at < path.length(); at = end) {
        end = at + (path.charAt(at) == 'n' || path.charAt(at) == 's' ? 2 : 1);
        Tile step = STEPS.get(line.slice(at, end).text());
        if (step == null) {
          throw line.slice(at, end).expected("e, w, ne, nw, se or sw");
        }
        tile = tile.plus(step);
      }
      if (!black.remove(tile)) {
        black.add(tile);
      }
    }
    return black;
  }
}
