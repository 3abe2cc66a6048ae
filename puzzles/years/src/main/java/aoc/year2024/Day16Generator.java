package aoc.year2024;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Mazes;
import com.google.auto.service.AutoService;

/**
 * A square maze with the start at its bottom left and the end at its top right. Walls are knocked
 * down to make loops, and so ways that tie, or that are shorter but turn more often.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    int rooms = choices.side(2, 70);
    CharGrid maze = Mazes.perfect(choices, rooms, rooms);
    Mazes.addLoops(choices, maze, choices.count(2, choices.between(600, 1000)));
    maze.set(1, maze.height() - 2, 'S');
    maze.set(maze.width() - 2, 1, 'E');
    return maze.toString();
  }
}
