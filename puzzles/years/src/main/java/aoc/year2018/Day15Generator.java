package aoc.year2018;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A walled cave, dug outwards from its middle so that it is in one piece and the combat ends. Some
 * rock is left standing in it. There are two goblins for each elf.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  /** Larger combats take too long to repeat for each attack power. */
  private static final int LARGEST_SIDE = 64;

  @Override
  public String generate(Choices choices) {
    int side = Math.min(LARGEST_SIDE, choices.side(5, 32));
    CharGrid cave = new CharGrid(side, side, '#');
    int room = (side - 2) * (side - 2);
    List<Point> faces = new ArrayList<>(List.of(new Point(side / 2, side / 2)));
    Set<Point> seen = new HashSet<>(faces);
    double pillars = choices.rate(0.1);
    List<Point> floor =
        choices.list(
            room * choices.between(42, 50) / 100 + 2,
            () -> {
              choices.assume(!faces.isEmpty());
              // Digging on at the newest face makes passages, and at any other widens the halls.
              int newest = faces.size() - 1;
              Point dug = faces.remove(choices.chance(0.6) ? newest : choices.between(0, newest));
              cave.set(dug, '.');
              for (Point next : choices.shuffled(dug.neighbours())) {
                if (cave.neighbours(next).size() == 4
                    && seen.add(next)
                    && !(faces.size() > 3 && choices.chance(pillars))) {
                  faces.add(next);
                }
              }
              return dug;
            });
    choices.list(
        Math.min(floor.size() / 4, choices.count(1, 10)),
        () -> {
          for (char unit : "EGG".toCharArray()) {
            cave.set(floor.remove(choices.between(0, floor.size() - 1)), unit);
          }
          return cave;
        });
    return cave.toString();
  }
}
