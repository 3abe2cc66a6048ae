package aoc.year2024;

import static java.util.stream.Collectors.joining;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.FramedGrid;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 15: Warehouse Woes.
 *
 * <p>Techniques: simulation, grids, breadth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Can you tell whether a move will succeed before you change anything?</i>
 *
 * <p>Look ahead of the robot, past all the boxes in a row, to the first tile that is no box. If it
 * is a wall, nothing happens. If it is free, the whole row moves. Boxes look alike, so it is enough
 * to put a box on the free tile, and the robot where the first box was.
 *
 * <pre>{@code
 * #@OO..#    >    #.@OO.#    >    #..@OO#    >    #..@OO#
 * }</pre>
 *
 * <p>With no box ahead, the robot just steps. Join all the lines of moves into one, and count rows
 * and columns from 0, with the outer wall.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>One box can now push two, and only one of those may be stuck. What has to be known before
 * the first one moves?</i>
 *
 * <p>Everything that would move. So gather first, and move afterwards. Start a list with the
 * robot's tile, and go through it as it grows, which is a breadth-first search. For each tile in
 * it, look at the tile ahead. If that is a wall, give up the whole move. If it is half of a box,
 * add it and its other half, unless they are in the list. If it is free, add nothing.
 *
 * <pre>{@literal
 * pushing up     gathered       after          but here nothing moves
 * . . . . . .    . . . . . .    . . [ ] . .    . . . . . .
 * . . [ ] . .    . . 8 9 . .    . [ ] [ ] .    . . [ ] # .
 * . [ ] [ ] .    . 4 5 6 7 .    . . [ ] . .    . [ ] [ ] .
 * . . [ ] . .    . . 2 3 . .    . . @ . . .    . . [ ] . .
 * . . @ . . .    . . 1 . . .    . . . . . .    . . @ . . .
 * }</pre>
 *
 * <p>If no wall was met, move the tiles in the reverse of that order, and clear each one behind
 * you, so that nothing is overwritten. The same rule serves for pushes to the side. A recursion
 * that moves boxes as it goes fails on the right above, where the left branch is free. Mind too
 * that the top box is reached in two ways, and must move only once. A box is measured at its left
 * half.
 *
 * <h2>The code</h2>
 *
 * <p>Both parts gather in this way. A tile is a cell of a {@link FramedGrid}, so a map needs no
 * outer wall.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  /** In the order of {@link FramedGrid#steps}. */
  private static final String ARROWS = "^>v<";

  private static final char FREE = '.';
  private static final char BOX = 'O';
  private static final char LEFT_HALF = '[';
  private static final char RIGHT_HALF = ']';

  private record Plan(CharGrid map, String moves) {}

  @Override
  public List<Example> examples() {
    // The narrow box goes right once and stops at the wall. The wide one starts at column 4 and
    // goes right once too, as the robot needs a step to reach it.
    return List.of(Example.of("#####\n#@O.#\n#...#\n#####\n\n>>\nv<\n").part1(103).part2(105));
  }

  @Override
  public Object part1(Input input) {
    Plan plan = parse(input);
    return coordinatesAfter(plan.map(), plan.moves());
  }

  @Override
  public Object part2(Input input) {
    Plan plan = parse(input);
    return coordinatesAfter(widened(plan.map()), plan.moves());
  }

  private static long coordinatesAfter(CharGrid map, String moves) {
    Warehouse warehouse = new Warehouse(map);
    for (int i = 0; i < moves.length(); i++) {
      warehouse.move(moves.charAt(i));
    }
    return warehouse.coordinates();
  }

  private static final class Warehouse {
    private final FramedGrid map;
    private final char[] tiles;
    private final int[] steps;
    private int robot;

    /** Starts with the tiles that the present move would push, nearest first. */
    private final int[] pushed;

    private int count;

    Warehouse(CharGrid start) {
      map = FramedGrid.of(start);
      tiles = map.cells();
      steps = map.steps();
      robot = map.cell(start.find('@'));
      pushed = new int[tiles.length];
    }

    void move(char arrow) {
      int step = steps[ARROWS.indexOf(arrow)];
      if (gather(step)) {
        for (int i = count - 1; i >= 0; i--) {
          tiles[pushed[i] + step] = tiles[pushed[i]];
          tiles[pushed[i]] = FREE;
        }
        robot += step;
      }
    }

    /** Lists all that a step would push. Returns false if a wall is in the way of any of it. */
    private boolean gather(int step) {
      boolean upOrDown = Math.abs(step) > 1;
      count = 0;
      pushed[count++] = robot;
      for (int i = 0; i < count; i++) {
        int ahead = pushed[i] + step;
        if (!map.isOpen(ahead)) {
          return false;
        }
        if (upOrDown && (tiles[ahead] == LEFT_HALF || tiles[ahead] == RIGHT_HALF)) {
          addWideBox(tiles[ahead] == LEFT_HALF ? ahead : ahead - 1);
        } else if (tiles[ahead] != FREE) {
          pushed[count++] = ahead;
        }
      }
      return true;
    }

    /** Each row is gathered from left to right, so a box that is met twice was the last added. */
    private void addWideBox(int leftHalf) {
      if (pushed[count - 1] != leftHalf + 1) {
        pushed[count++] = leftHalf;
        pushed[count++] = leftHalf + 1;
      }
    }

    long coordinates() {
      long sum = 0;
      for (int tile = 0; tile < tiles.length; tile++) {
        if (tiles[tile] == BOX || tiles[tile] == LEFT_HALF) {
          Point box = map.point(tile);
          sum += 100L * box.y() + box.x();
        }
      }
      return sum;
    }
  }

  private static CharGrid widened(CharGrid map) {
    String wide =
        map.toString().replace("#", "##").replace(".", "..").replace("O", "[]").replace("@", "@.");
    return CharGrid.of(wide.lines().toList());
  }

  private static Plan parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    return new Plan(
        CharGrid.of(sections.get(0), "#.O@"),
        sections.get(1).stream().map(line -> line.only(ARROWS)).collect(joining()));
  }
}
