package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Mazes;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A droid's program, with a maze that has no loops. The droid starts in a dead end in the middle,
 * and the oxygen system is in another. Like the real program, it does without relative mode.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  private static final String DROID =
      """
    listen:  in [command]
             lt 0 [command] [t]; jz [t] invalid
             lt [command] 5 [t]; jz [t] invalid
             load steps+-1 [command] [next]; add [next] [at] [next]
             load maze [next] [status]; jz [status] report
             copy [next] [at]
    report:  out [status]; jump listen
    invalid: halt
             vars command next status t
    """;

  /** The tiles, in the order of their status codes. */
  private static final String TILES = "#.O";

  @Override
  public String generate(Choices choices) {
    int rooms = Math.min(60, choices.side(2, 20)); // The bundled solver maps 50,000 tiles.

    int middle = rooms / 2 * 2 + 1;
    Point start = new Point(middle, middle);
    CharGrid maze =
        choices.until(() -> Mazes.perfect(choices, rooms, rooms), each -> isDeadEnd(each, start));
    List<Point> deadEnds =
        maze.findAll(Mazes.OPEN).stream()
            .filter(tile -> !tile.equals(start) && isDeadEnd(maze, tile))
            .toList();
    maze.set(choices.pick(deadEnds), 'O');
    return new Assembler(choices)
        .code(DROID)
        .data("at", List.of(start.y() * maze.width() + start.x()))
        .data("steps", List.of(-maze.width(), maze.width(), -1, 1))
        .data("maze", maze.points().stream().map(tile -> TILES.indexOf(maze.get(tile))).toList())
        .assemble();
  }

  private static boolean isDeadEnd(CharGrid maze, Point tile) {
    return tile.neighbours().stream().filter(next -> maze.get(next) == Mazes.OPEN).count() == 1;
  }
}
