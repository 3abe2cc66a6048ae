package aoc.year2023;

import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import aoc.year2023.Day16.Beam;
import com.google.auto.service.AutoService;
import java.util.List;

/** Day 16 with a fresh search for every entry, one tile at a time. */
@AutoService(Day.class)
public final class Day16Plain extends Day {

  @Override
  public Object part1(Input input) {
    return energized(Day16.parse(input), new Beam(Point.ORIGIN, Direction.RIGHT));
  }

  @Override
  public Object part2(Input input) {
    CharGrid grid = Day16.parse(input);
    return Day16.entries(grid).mapToLong(entry -> energized(grid, entry)).max();
  }

  private static long energized(CharGrid grid, Beam entry) {
    return Search.breadthFirst(List.of(entry), beam -> next(grid, beam)).costs().keySet().stream()
        .map(Beam::at)
        .filter(grid::contains)
        .distinct()
        .count();
  }

  private static List<Beam> next(CharGrid grid, Beam beam) {
    char tile = grid.get(beam.at());
    if (tile == CharGrid.OUTSIDE) {
      return List.of();
    }
    return Day16.splits(tile, beam.way())
        ? List.of(leaving(beam, beam.way().turnLeft()), leaving(beam, beam.way().turnRight()))
        : List.of(leaving(beam, Day16.reflected(tile, beam.way())));
  }

  private static Beam leaving(Beam beam, Direction way) {
    return new Beam(beam.at().step(way), way);
  }
}
