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
 * <p>Techniques: sets, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How can you remember houses on a map that has no edges?</i>
 *
 * <p>Give each house a pair of coordinates, and put every pair that Santa reaches into a set, which
 * ignores repeats. The answer is the size of the set. Remember the house at which he starts.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which of the moves belong to whom?</i>
 *
 * <p>Keep two positions, and deal the moves out to them in turn, like cards. Both add to the same
 * set of houses, since a house that both visit counts once.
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
