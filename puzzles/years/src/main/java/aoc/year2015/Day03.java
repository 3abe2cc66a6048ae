package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 3: Perfectly Spherical Houses in a Vacuum.
 *
 * <p>Collect the houses in a set. The moves are dealt out in turn to one Santa or to two.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  @Override
  public List<Example> examples() {
    // Alone, he reaches four new houses. Of two, both go right, and then one down and the other up.
    return List.of(Example.of(">>v^^v\n").part1(5).part2(4));
  }

  @Override
  public Object part1(Input input) {
    return houses(input, 1);
  }

  @Override
  public Object part2(Input input) {
    return houses(input, 2);
  }

  private static int houses(Input input, int santas) {
    String moves = input.trimmed().line().only("^>v<");
    Set<Point> houses = new HashSet<>(Set.of(Point.ORIGIN));
    for (int santa = 0; santa < santas; santa++) {
      Point here = Point.ORIGIN;
      for (int i = santa; i < moves.length(); i += santas) {
        here = here.step(Direction.of(moves.charAt(i)));
        houses.add(here);
      }
    }
    return houses.size();
  }
}
