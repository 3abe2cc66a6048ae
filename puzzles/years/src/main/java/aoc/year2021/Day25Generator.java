package aoc.year2021;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A map that is half full of sea cucumbers, or fuller if it is small, since those jam less readily.
 * Some maps never come to rest, so each is played, and kept if it does.
 */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  private static final int REAL_HEIGHT = 137;

  /** Real maps come to rest within about four steps for each row. */
  private static final int MOST_STEPS_PER_ROW = 7;

  @Override
  public String generate(Choices choices) {
    int height = choices.side(2, REAL_HEIGHT);
    String cells = height < REAL_HEIGHT ? ".>v" : "..>v";
    return choices
        .until(
            () -> choices.grid(height + 2, height, () -> choices.pick(cells)),
            Day25Generator::comesToRest)
        .toString();
  }

  private static boolean comesToRest(CharGrid map) {
    List<Point> places = map.points();
    boolean[] taken = new boolean[places.size()];
    places.forEach(place -> taken[index(map, place)] = map.get(place) != '.');
    Herd east = new Herd(map, '>', new Point(1, 0));
    Herd south = new Herd(map, 'v', new Point(0, 1));
    for (int step = 0; step < MOST_STEPS_PER_ROW * map.height(); step++) {
      if (east.move(taken) + south.move(taken) == 0) {
        return true;
      }
    }
    return false;
  }

  private static int index(CharGrid map, Point place) {
    return place.y() % map.height() * map.width() + place.x() % map.width();
  }

  private static final class Herd {
    private final int[] members;
    private final int[] movers;

    /** For each place, the one in front of it. */
    private final int[] ahead;

    Herd(CharGrid map, char symbol, Point way) {
      members = map.findAll(symbol).stream().mapToInt(place -> index(map, place)).toArray();
      movers = new int[members.length];
      ahead = map.points().stream().mapToInt(place -> index(map, place.plus(way))).toArray();
    }

    /** Moves all that can, and counts them. */
    int move(boolean[] taken) {
      int count = 0;
      for (int i = 0; i < members.length; i++) {
        movers[count] = i;
        count += taken[ahead[members[i]]] ? 0 : 1;
      }
      for (int i = 0; i < count; i++) {
        int from = members[movers[i]];
        taken[from] = false;
        taken[ahead[from]] = true;
        members[movers[i]] = ahead[from];
      }
      return count;
    }
  }
}
