package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A square of scattered mirrors and splitters, in which the very first tile often turns the beam.
 * As in real inputs, the beam of part 1 spreads over much of a large square, and does not slip out
 * after a few tiles.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final double REAL_DENSITY = 0.105;

  /** Up to this side any beam will do, which leaves a failing input free to shrink. */
  private static final int SMALL_SIDE = 40;

  private record Beam(Point tile, Direction way) {}

  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, 110);
    // A small square is fuller, so that its beams still meet something.
    double density = Math.max(REAL_DENSITY, 2.0 / side);
    return choices
        .until(
            () -> contraption(choices, side, density),
            made -> side <= SMALL_SIDE || litTiles(made) > side * side / 3)
        .toString();
  }

  private static CharGrid contraption(Choices choices, int side, double density) {
    CharGrid contraption =
        choices.grid(side, side, () -> choices.chance(density) ? choices.pick("|-/\\") : '.');
    contraption.set(Point.ORIGIN, choices.pick(".\\\\|"));
    return contraption;
  }

  private static long litTiles(CharGrid contraption) {
    Set<Beam> seen = new HashSet<>();
    Deque<Beam> beams = new ArrayDeque<>(List.of(new Beam(Point.ORIGIN, Direction.of('R'))));
    while (!beams.isEmpty()) {
      Beam beam = beams.pop();
      if (contraption.contains(beam.tile()) && seen.add(beam)) {
        for (Direction way : waysOut(contraption.get(beam.tile()), beam.way())) {
          beams.push(new Beam(beam.tile().step(way), way));
        }
      }
    }
    return seen.stream().map(Beam::tile).distinct().count();
  }

  private static List<Direction> waysOut(char tile, Direction way) {
    boolean level = way.dy() == 0;
    if (tile == '/' || tile == '\\') {
      return List.of(level == (tile == '/') ? way.turnLeft() : way.turnRight());
    }
    return tile == (level ? '|' : '-') ? List.of(way.turnLeft(), way.turnRight()) : List.of(way);
  }
}
