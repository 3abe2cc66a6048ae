package aoc.year2020;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.year2020.Day24.Tile;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Day 24 on a set of black tiles, each telling its neighbours: the oracle for {@link Day24}. */
@AutoService(Day.class)
public final class Day24Plain extends Day {
  private static final Parameter DAYS = Day24.DAYS;

  @Override
  public Object part1(Input input) {
    return afterDays(input, 0);
  }

  @Override
  public Object part2(Input input) {
    return afterDays(input, input.getInt(DAYS, 0, Day24.MOST_DAYS));
  }

  private static int afterDays(Input input, int days) {
    Set<Tile> black = Day24.blackTiles(input);
    for (int day = 0; day < days; day++) {
      black = nextDay(black);
    }
    return black.size();
  }

  private static Set<Tile> nextDay(Set<Tile> black) {
    Map<Tile, Integer> blackAround = new HashMap<>();
    for (Tile tile : black) {
      Day24.STEPS.values().forEach(step -> blackAround.merge(tile.plus(step), 1, Integer::sum));
    }
    blackAround
        .entrySet()
        .removeIf(
            tile ->
                tile.getValue() > 2 || (tile.getValue() == 1 && !black.contains(tile.getKey())));
    return blackAround.keySet();
  }
}
