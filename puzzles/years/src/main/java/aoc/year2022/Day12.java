package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 12: Hill Climbing Algorithm.
 *
 * <p>Techniques: breadth-first search, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which search finds the fewest steps when all steps cost the same?</i>
 *
 * <p>Breadth-first search: visit the squares in the order of their distance, each once. Give the
 * start and the summit their heights first. A step may go up by one at most, but down by any
 * amount.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>There are many starts, but how many ends?</i>
 *
 * <p>Search backwards from the summit, with the rule for a step turned round, and stop at the first
 * lowest square. Or search forwards with all the lowest squares in the queue from the beginning.
 *
 * <h2>The code</h2>
 *
 * <p>One search backwards finds both the start and the nearest of all low squares.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private record Climbs(long fromStart, long fromLowest) {}

  private static final long NO_WAY = -1;

  private final Function<Input, Climbs> climbs = shared(Day12::descend);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("Saabcdefghijkl\nEzyxwvutsrqpom\naaaaaaaaaaaaon\n").part1(29).part2(27));
  }

  @Override
  public Object part1(Input input) {
    return found(climbs.apply(input).fromStart());
  }

  @Override
  public Object part2(Input input) {
    return found(climbs.apply(input).fromLowest());
  }

  private static long found(long steps) {
    if (steps == NO_WAY) {
      throw new BadInputException("no way leads up to E");
    }
    return steps;
  }

  private static Climbs descend(Input input) {
    CharGrid map = CharGrid.of(input.trimmed().lines(), "abcdefghijklmnopqrstuvwxyzSE");
    Point start = map.find('S');
    Point summit = map.find('E');
    map.set(start, 'a');
    map.set(summit, 'z');
    Search<Point> search =
        Search.breadthFirst(
            List.of(summit),
            to ->
                to.neighbours().stream().filter(from -> map.get(from) + 1 >= map.get(to)).toList());
    return new Climbs(
        search.costTo(start::equals).orElse(NO_WAY),
        search.costTo(square -> map.get(square) == 'a').orElse(NO_WAY));
  }
}
