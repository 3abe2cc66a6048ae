package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The rules of day 15, apart from the search for a unit's step. A square is an index into the map's
 * rows laid end to end, so reading order is the order of the numbers.
 */
final class Combat {

  /** Chooses where a unit that has no enemy in range moves. */
  interface Pathfinder {

    /** The square to step to, or the unit's own. */
    int step(Combat combat, Unit unit);
  }

  static final class Unit {
    final char kind;
    int square;
    int hitPoints = HIT_POINTS;

    Unit(char kind, int square) {
      this.kind = kind;
      this.square = square;
    }
  }

  private static final int HIT_POINTS = 200;
  private static final int USUAL_POWER = 3;
  private static final int MOST_SQUARES = 10_000;

  /** What a step adds to a square, in reading order. */
  final int[] steps;

  /** Walls, open squares and the units' kinds, with a wall all around. */
  final char[] squares;

  private final @Nullable Unit[] unitAt;
  private final List<Unit> units = new ArrayList<>();
  private final Pathfinder pathfinder;
  private final int elfPower;
  private int elves;
  private int goblins;

  private Combat(CharGrid map, int elfPower, Pathfinder pathfinder) {
    this.elfPower = elfPower;
    this.pathfinder = pathfinder;
    int width = map.width() + 2;
    steps = new int[] {-width, -1, 1, width};
    squares = new char[width * (map.height() + 2)];
    unitAt = new Unit[squares.length];
    for (int square = 0; square < squares.length; square++) {
      char kind = map.get(square % width - 1, square / width - 1);
      squares[square] = kind == CharGrid.OUTSIDE ? '#' : kind;
      if (kind == 'E' || kind == 'G') {
        Unit unit = new Unit(kind, square);
        units.add(unit);
        unitAt[square] = unit;
      }
    }
    elves = map.count('E');
    goblins = map.count('G');
  }

  static long outcome(Input input, Pathfinder pathfinder) {
    return new Combat(map(input), USUAL_POWER, pathfinder)
        .fight(0, budget())
        .orElseThrow(() -> new BadInputException("the two sides cannot reach each other"));
  }

  /**
   * More power can turn a win into a loss, as it changes who stands where. So every power is tried
   * in turn.
   */
  static long outcomeWithoutLosses(Input input, Pathfinder pathfinder) {
    CharGrid map = map(input);
    if (map.count('E') == 0) {
      throw new BadInputException("there are no elves");
    }
    Budget budget = budget();
    for (int power = USUAL_POWER + 1; power <= HIT_POINTS; power++) {
      OptionalLong outcome = new Combat(map, power, pathfinder).fight(map.count('E'), budget);
      if (outcome.isPresent()) {
        return outcome.getAsLong();
      }
    }
    throw new BadInputException("no attack power lets the elves win without a loss");
  }

  /** Whether a unit on a square would have an enemy beside it. */
  boolean isInRange(Unit unit, int square) {
    char enemy = unit.kind == 'E' ? 'G' : 'E';
    return squares[square - 1] == enemy
        || squares[square + 1] == enemy
        || squares[square + steps[0]] == enemy
        || squares[square + steps[3]] == enemy;
  }

  /** The outcome; empty after a stalemate, or once fewer elves are left than are needed. */
  private OptionalLong fight(int elvesNeeded, Budget budget) {
    for (long rounds = 0; ; rounds++) {
      units.removeIf(unit -> unit.hitPoints <= 0);
      units.sort(Comparator.comparingInt(unit -> unit.square));
      budget.spend((long) units.size() * squares.length);
      boolean anyoneActed = false;
      for (Unit unit : units) {
        if (unit.hitPoints > 0) {
          if (elves == 0 || goblins == 0) {
            return OptionalLong.of(
                rounds * units.stream().mapToInt(each -> Math.max(0, each.hitPoints)).sum());
          }
          anyoneActed |= move(unit);
          anyoneActed |= attack(unit);
          if (elves < elvesNeeded) {
            return OptionalLong.empty();
          }
        }
      }
      if (!anyoneActed) {
        return OptionalLong.empty();
      }
    }
  }

  private boolean move(Unit unit) {
    int next = isInRange(unit, unit.square) ? unit.square : pathfinder.step(this, unit);
    if (next == unit.square) {
      return false;
    }
    vacate(unit.square);
    unit.square = next;
    squares[next] = unit.kind;
    unitAt[next] = unit;
    return true;
  }

  private boolean attack(Unit unit) {
    Unit target = null;
    for (int step : steps) {
      Unit other = unitAt[unit.square + step];
      if (other != null
          && other.kind != unit.kind
          && (target == null || other.hitPoints < target.hitPoints)) {
        target = other;
      }
    }
    if (target == null) {
      return false;
    }
    target.hitPoints -= unit.kind == 'E' ? elfPower : USUAL_POWER;
    if (target.hitPoints <= 0) {
      vacate(target.square);
      if (target.kind == 'E') {
        elves--;
      } else {
        goblins--;
      }
    }
    return true;
  }

  private void vacate(int square) {
    squares[square] = '.';
    unitAt[square] = null;
  }

  private static Budget budget() {
    return new Budget(500_000_000, "the combat goes on too long");
  }

  private static CharGrid map(Input input) {
    CharGrid map = CharGrid.of(input.trimmed().lines(), "#.EG");
    if (map.count('E') + map.count('G') == 0) {
      throw new BadInputException("there are no units");
    }
    if (map.width() * map.height() > MOST_SQUARES) {
      throw new DeclinedException("it fights on at most " + MOST_SQUARES + " squares");
    }
    return map;
  }
}
