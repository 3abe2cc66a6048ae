package aoc.year2018;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Mazes;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * The routes through a square maze with no loops, from its middle. As in real inputs, nothing
 * follows a branch unless it is a detour, which goes down a dead end and comes back: (NEWS|).
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  /** Keeps the branches from nesting deeper than a stack allows. */
  private static final int LARGEST_SIDE = 200;

  @Override
  public String generate(Choices choices) {
    int side = Math.min(LARGEST_SIDE, choices.side(2, 100));
    CharGrid maze = Mazes.perfect(choices, side, side);
    int middle = side / 2 * 2 + 1;
    return "^" + routes(choices, maze, new Point(middle, middle), choices.rate(0.45)) + "$";
  }

  /** The routes onwards from a room. Each door is walled up once it is passed. */
  private static String routes(Choices choices, CharGrid maze, Point start, double detours) {
    StringBuilder route = new StringBuilder();
    Point room = start;
    for (List<Direction> ways = doors(maze, room); ways.size() == 1; ways = doors(maze, room)) {
      route.append(pass(maze, room, ways.get(0)));
      room = room.step(ways.get(0), 2);
    }
    List<String> options = new ArrayList<>();
    for (Direction way : choices.shuffled(doors(maze, room))) {
      options.add(pass(maze, room, way) + routes(choices, maze, room.step(way, 2), detours));
    }
    for (String option : List.copyOf(options)) {
      if (options.size() > 1
          && option.length() > 1
          && !option.contains("(")
          && choices.chance(detours)) {
        options.remove(option);
        route.append('(').append(option).append(back(option)).append("|)");
      }
    }
    String rest = String.join("|", options);
    return route + (options.size() > 1 ? "(" + rest + ")" : rest);
  }

  private static List<Direction> doors(CharGrid maze, Point room) {
    return Direction.ALL.stream().filter(way -> maze.get(room.step(way)) == Mazes.OPEN).toList();
  }

  private static char pass(CharGrid maze, Point room, Direction way) {
    maze.set(room.step(way), Mazes.WALL);
    return way.dx() == 0 ? "N S".charAt(way.dy() + 1) : "W E".charAt(way.dx() + 1);
  }

  private static StringBuilder back(String route) {
    StringBuilder back = new StringBuilder();
    route.chars().forEach(step -> back.append("SNWE".charAt("NSEW".indexOf(step))));
    return back.reverse();
  }
}
