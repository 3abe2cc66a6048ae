package aoc.year2023;

import static java.util.Objects.requireNonNull;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 16: The Floor Will Be Lava.
 *
 * <p>Techniques: breadth-first search, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>When is there no point in following a beam further?</i>
 *
 * <p>When a beam has entered the same tile in the same direction before; without that test, beams
 * circle for ever. Search over pairs of a tile and a direction, and count the different tiles. The
 * very first tile may already be a mirror.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many ways in are there?</i>
 *
 * <p>Only some hundreds, so run your search for each, with a fresh set of what was seen. A corner
 * can be entered in two directions.
 *
 * <h2>The code</h2>
 *
 * <p>Once a beam is split, it no longer matters where it came from. So each splitter's two beams
 * are traced once, as far as the next splitters. All that follows from a splitter is remembered
 * too, and a later search that comes upon it takes that whole. {@link Day16Plain} searches afresh.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  static final String TILES = "./\\|-";
  private static final int MOST_TILES = 50_000;

  record Beam(Point at, Direction way) {}

  @Override
  public List<Example> examples() {
    return List.of(Example.of("..\\..\n.....\n/.-.\\\n|....\n\\.../\n").part1(16).part2(16));
  }

  @Override
  public Object part1(Input input) {
    return new Contraption(parse(input)).energized(new Beam(Point.ORIGIN, Direction.RIGHT));
  }

  @Override
  public Object part2(Input input) {
    CharGrid grid = parse(input);
    return entries(grid).mapToInt(new Contraption(grid)::energized).max();
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), TILES);
  }

  static Stream<Beam> entries(CharGrid grid) {
    return Stream.concat(
        IntStream.range(0, grid.width())
            .boxed()
            .flatMap(
                x ->
                    Stream.of(
                        new Beam(new Point(x, 0), Direction.DOWN),
                        new Beam(new Point(x, grid.height() - 1), Direction.UP))),
        IntStream.range(0, grid.height())
            .boxed()
            .flatMap(
                y ->
                    Stream.of(
                        new Beam(new Point(0, y), Direction.RIGHT),
                        new Beam(new Point(grid.width() - 1, y), Direction.LEFT))));
  }

  /** The way in which a beam leaves a tile that does not split it. */
  static Direction reflected(char tile, Direction way) {
    return switch (tile) {
      case '/' -> way.dx() == 0 ? way.turnRight() : way.turnLeft();
      case '\\' -> way.dx() == 0 ? way.turnLeft() : way.turnRight();
      default -> way;
    };
  }

  static boolean splits(char tile, Direction way) {
    return tile == (way.dx() == 0 ? '-' : '|');
  }

  /**
   * Tiles that are lit, and the splitters among them that split a beam, by index in reading order.
   */
  private record Light(BitSet tiles, BitSet splitters) {
    Light() {
      this(new BitSet(), new BitSet());
    }
  }

  /** The tiles that beams cross, and the splitters at which they end. */
  private record Trace(BitSet tiles, List<Integer> splitters) {
    Trace() {
      this(new BitSet(), new ArrayList<>());
    }
  }

  private static final class Contraption {
    private final CharGrid grid;
    private final Map<Integer, Trace> traces = new HashMap<>();
    private final Map<Integer, Light> consequences = new HashMap<>();

    Contraption(CharGrid grid) {
      if (grid.width() * grid.height() > MOST_TILES) {
        throw new DeclinedException("it takes at most " + MOST_TILES + " tiles");
      }
      this.grid = grid;
    }

    int energized(Beam beam) {
      Trace trace = new Trace();
      follow(beam.at(), beam.way(), -1, trace);
      for (int splitter : trace.splitters()) {
        if (!consequences.containsKey(splitter)) {
          consequences.put(splitter, spread(splitter));
        }
        trace.tiles().or(requireNonNull(consequences.get(splitter)).tiles());
      }
      return trace.tiles().cardinality();
    }

    private Light spread(int first) {
      Light light = new Light();
      for (Deque<Integer> waiting = new ArrayDeque<>(List.of(first)); !waiting.isEmpty(); ) {
        int splitter = waiting.remove();
        if (light.splitters().get(splitter)) {
          continue;
        }
        Light known = consequences.get(splitter);
        if (known != null) {
          light.tiles().or(known.tiles());
          light.splitters().or(known.splitters());
        } else {
          Trace trace = traces.computeIfAbsent(splitter, this::traceBothBeams);
          light.tiles().or(trace.tiles());
          light.splitters().set(splitter);
          waiting.addAll(trace.splitters());
        }
      }
      return light;
    }

    private Trace traceBothBeams(int splitter) {
      Point at = new Point(splitter % grid.width(), splitter / grid.width());
      Direction way = grid.get(at) == '-' ? Direction.LEFT : Direction.UP;
      Trace trace = new Trace();
      follow(at.step(way), way, splitter, trace);
      follow(at.step(way.opposite()), way.opposite(), splitter, trace);
      return trace;
    }

    /**
     * An unsplit beam can be retraced, so the only loop that it can enter leads through its source.
     */
    private void follow(Point start, Direction first, int source, Trace trace) {
      Direction way = first;
      for (int x = start.x(), y = start.y(); grid.contains(x, y); x += way.dx(), y += way.dy()) {
        int tile = y * grid.width() + x;
        trace.tiles().set(tile);
        if (tile == source || splits(grid.get(x, y), way)) {
          trace.splitters().add(tile);
          return;
        }
        way = reflected(grid.get(x, y), way);
      }
    }
  }
}
