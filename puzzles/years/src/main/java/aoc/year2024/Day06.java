package aoc.year2024;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 6: Guard Gallivant.
 *
 * <p>Techniques: simulation, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can the guard have to turn twice on one cell?</i>
 *
 * <p>She can. So let each move be either a turn or a step, never both. Collect her cells in a set,
 * with the start, until she is off the map.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where can a new obstruction matter at all, and how do you know a loop?</i>
 *
 * <p>Only on her original route, so try just those cells, each once and without the start. She is
 * in a loop when she is on the same cell with the same heading again; the cell alone proves
 * nothing. It is enough to note that at her turns.
 *
 * <h2>The code</h2>
 *
 * <p>An obstruction matters only from the moment that she first reaches it, so each trial starts
 * there. A table of where each straight run ends lets a trial jump from turn to turn. {@link
 * Day06Plain} walks every step.
 */
@AutoService(Day.class)
public final class Day06 extends Day {
  /** The first entry into a cell. */
  private record Entry(int cell, int heading) {}

  @Override
  public List<Example> examples() {
    // She walks up, right, down and then off to the left, over 7 cells. Only an obstruction left of
    // her start turns her back onto the route.
    return List.of(Example.of(".#...\n....#\n.^...\n...#.\n").part1(7).part2(1));
  }

  @Override
  public Object part1(Input input) {
    return 1 + route(parse(input)).size();
  }

  @Override
  public Object part2(Input input) {
    CharGrid grid = parse(input);
    Trials trials = new Trials(FramedGrid.of(grid));
    return route(grid).stream().filter(trials::loopsIfBlocked).count();
  }

  /** The cells that the guard enters, without her start. */
  private static List<Entry> route(CharGrid grid) {
    FramedGrid map = FramedGrid.of(grid);
    int[] steps = map.steps();
    byte[] headingsSeen = new byte[map.cells().length];
    List<Entry> route = new ArrayList<>();
    int cell = map.cell(grid.find('^'));
    int heading = FramedGrid.UP;
    while (map.cells()[cell] != CharGrid.OUTSIDE) {
      if ((headingsSeen[cell] & (1 << heading)) != 0) {
        throw new BadInputException("the guard never leaves the map");
      }
      headingsSeen[cell] |= (byte) (1 << heading);
      int ahead = cell + steps[heading];
      if (map.cells()[ahead] == '#') {
        heading = (heading + 1) % 4;
      } else {
        cell = ahead;
        if (headingsSeen[cell] == 0 && map.isOpen(cell)) {
          route.add(new Entry(cell, heading));
        }
      }
    }
    return route;
  }

  static CharGrid parse(Input input) {
    return CharGrid.of(input.trimmed().lines(), ".#^");
  }

  /** Walks with one more obstruction. Its tables are indexed by {@code 4 * cell + heading}. */
  private static final class Trials {
    private final FramedGrid map;
    private final int[] steps;

    /** The cell that ends a straight run: an obstruction, or the frame. */
    private final int[] runEnd;

    /** The new obstruction of the latest trial that turned here. */
    private final int[] turnedIn;

    Trials(FramedGrid map) {
      this.map = map;
      steps = map.steps();
      int size = map.cells().length;
      runEnd = new int[4 * size];
      turnedIn = new int[4 * size];
      for (int cell = 0; cell < size; cell++) {
        extendRun(cell, FramedGrid.UP);
        extendRun(cell, FramedGrid.LEFT);
        extendRun(size - 1 - cell, FramedGrid.DOWN);
        extendRun(size - 1 - cell, FramedGrid.RIGHT);
      }
    }

    private void extendRun(int cell, int heading) {
      runEnd[4 * cell + heading] =
          map.isOpen(cell) ? runEnd[4 * (cell + steps[heading]) + heading] : cell;
    }

    boolean loopsIfBlocked(Entry entry) {
      int added = entry.cell();
      int heading = entry.heading();
      int cell = added - steps[heading];
      while (turnedIn[4 * cell + heading] != added) {
        turnedIn[4 * cell + heading] = added;
        int end = runEnd[4 * cell + heading];
        // Cells of one run share its end, and the steps all have one sign.
        if (runEnd[4 * added + heading] == end && (added > cell) == (end > cell)) {
          end = added;
        } else if (map.cells()[end] == CharGrid.OUTSIDE) {
          return false;
        }
        cell = end - steps[heading];
        heading = (heading + 1) & 3;
      }
      return true;
    }
  }
}
