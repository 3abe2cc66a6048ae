package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 24: Planet of Discord.
 *
 * <p>Techniques: cellular automata, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is the biodiversity rating, written in binary?</i>
 *
 * <p>It is the layout itself, with a bit for each tile. So keep the ratings that you have seen in a
 * set, and stop at the first repeat. Build each minute from the old layout, without changing it as
 * you go.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If a tile is a level, a row and a column, what are its neighbours?</i>
 *
 * <p>Step in each of the four directions. A step off the edge reaches the one tile on that side of
 * the middle, one level out; a step into the middle reaches all five tiles of the facing edge, one
 * level in. Keep the bugs as a set of such tiles, which never holds a middle, and let each add one
 * to its neighbours' counts, so that new levels appear by themselves.
 *
 * <h2>The code</h2>
 *
 * <p>A level is 25 bits in reading order. Each tile has a mask of its neighbours on its own level,
 * one for the level around it and one for the level within, so counting bugs is counting bits.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  static final Parameter MINUTES =
      Parameter.of("minutes", 200, "how long the bugs spread in part 2");
  private static final int SIDE = 5;
  private static final int TILES = SIDE * SIDE;
  private static final Point MIDDLE = new Point(2, 2);

  private record Neighbours(int around, int beside, int within) {}

  @Override
  public List<Example> examples() {
    return List.of(Example.of(".#..#\n#....\n...#.\n##...\n....#\n").part1(18404913).part2(1971));
  }

  @Override
  public Object part1(Input input) {
    Neighbours[] tiles = neighbours();
    Set<Integer> seen = new HashSet<>();
    int bugs = scan(input);
    while (seen.add(bugs)) {
      bugs = next(tiles, 0, bugs, 0);
    }
    return bugs;
  }

  @Override
  public Object part2(Input input) {
    Neighbours[] tiles = neighbours();
    int minutes = input.getInt(MINUTES, 0, 2000);
    // Bugs need two minutes to cross a level. The outermost entries stay empty.
    int[] levels = new int[minutes + 5];
    levels[levels.length / 2] = scan(input);
    if ((levels[levels.length / 2] & bit(MIDDLE)) != 0) {
      throw input
          .trimmed()
          .lines()
          .get(MIDDLE.y())
          .slice(MIDDLE.x())
          .error("the middle tile must be empty");
    }
    for (int minute = 0; minute < minutes; minute++) {
      int[] next = new int[levels.length];
      for (int i = 1; i < levels.length - 1; i++) {
        if ((levels[i - 1] | levels[i] | levels[i + 1]) != 0) {
          next[i] = next(tiles, levels[i - 1], levels[i], levels[i + 1]) & ~bit(MIDDLE);
        }
      }
      levels = next;
    }
    return Arrays.stream(levels).map(Integer::bitCount).sum();
  }

  private static int next(Neighbours[] tiles, int around, int level, int within) {
    int one = 0;
    int two = 0;
    for (int tile = 0; tile < TILES; tile++) {
      int bugs =
          Integer.bitCount(around & tiles[tile].around())
              + Integer.bitCount(level & tiles[tile].beside())
              + Integer.bitCount(within & tiles[tile].within());
      one |= (bugs == 1 ? 1 : 0) << tile;
      two |= (bugs == 2 ? 1 : 0) << tile;
    }
    return one | (two & ~level);
  }

  private static Neighbours[] neighbours() {
    CharGrid level = new CharGrid(SIDE, SIDE, '.');
    return level.points().stream()
        .map(
            tile -> {
              int around = 0;
              int beside = 0;
              int within = 0;
              for (Direction way : Direction.ALL) {
                if (level.contains(tile.step(way))) {
                  beside |= bit(tile.step(way));
                } else {
                  around |= bit(MIDDLE.step(way));
                }
                if (tile.step(way).equals(MIDDLE)) {
                  within =
                      level.points().stream()
                          .filter(edge -> !level.contains(edge.step(way.opposite())))
                          .mapToInt(Day24::bit)
                          .sum();
                }
              }
              return new Neighbours(around, beside, within);
            })
        .toArray(Neighbours[]::new);
  }

  private static int bit(Point tile) {
    return 1 << (SIDE * tile.y() + tile.x());
  }

  private static int scan(Input input) {
    List<Line> rows = input.trimmed().lines(SIDE);
    if (rows.get(0).only(".#").length() != SIDE) {
      throw rows.get(0).expected("five tiles");
    }
    return CharGrid.of(rows, ".#").findAll('#').stream().mapToInt(Day24::bit).sum();
  }
}
