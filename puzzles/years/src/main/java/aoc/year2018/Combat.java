package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import aoc.years.FramedGrid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * The rules of day 15, apart from the search for a unit's step. A square is a cell of a {@link
 * FramedGrid}, so reading order is the order of the numbers.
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

  static final char OPEN = '.';
  private static final char ELF = 'E';
  private static final char GOBLIN = 'G';
  private static final int HIT_POINTS = 200;
  private static final int USUAL_POWER = 3;
  private static final int MOST_SQUARES = 10_000;

  /** What a step adds to a square, in reading order. */
  final int[] steps;

  /** Walls, open squares and the units' kinds. */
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
    FramedGrid grid = FramedGrid.of(map);
    steps = new int[] {-grid.stride(), -1, 1, grid.stride()};
    squares = grid.cells();
    unitAt = new Unit[squares.length];
    for (int square = 0; square < squares.length; square++) {
      char kind = squares[square];
      if (kind == ELF || kind == GOBLIN) {
        Unit unit = new Unit(kind, square);
        units.add(unit);
        unitAt[square] = unit;
      }
    }
    elves = map.count(ELF);
    goblins = map.count(GOBLIN);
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
    if (map.count(ELF) == 0) {
      throw new BadInputException("there are no elves");
    }
    Budget budget = budget();
    for (int power = USUAL_POWER + 1; power <= HIT_POINTS; power++) {
      OptionalLong outcome = new Combat(map, power, pathfinder).fight(map.count(ELF), budget);
      if (outcome.isPresent()) {
        return outcome.getAsLong();
      }
    }
    throw new BadInputException("no attack power lets the elves win without a loss");
  }

  /** Whether a unit on a square would have an enemy beside it. */
  boolean isInRange(Unit unit, int square) {
    char enemy = unit.kind == ELF ? GOBLIN : ELF;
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

  /** Returns whether the unit moved. */
  private boolean move(Unit unit) {
    if (isInRange(unit, unit.square)) {
      return false;
    }
    int next = pathfinder.step(this, unit);
    if (next == unit.square) {
      return false;
    }
    vacate(unit.square);
    unit.square = next;
    squares[next] = unit.kind;
    unitAt[next] = unit;
    return true;
  }

  /** Returns whether there was an enemy to hit. */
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
    target.hitPoints -= unit.kind == ELF ? elfPower : USUAL_POWER;
    if (target.hitPoints <= 0) {
      vacate(target.square);
      if (target.kind == ELF) {
        elves--;
      } else {
        goblins--;
      }
    }
    return true;
  }

  private void vacate(int square) {
    squares[square] = OPEN;
    unitAt[square] = null;
  }

  private static Budget budget() {
    return new Budget(500_000_000, "the combat goes on too long");
  }

  private static CharGrid map(Input input) {
    CharGrid map = CharGrid.of(input.trimmed().lines(), "#.EG");
    if (map.count(ELF) + map.count(GOBLIN) == 0) {
      throw new BadInputException("there are no units");
    }
    if (map.width() * map.height() > MOST_SQUARES) {
      throw new DeclinedException("it fights on at most " + MOST_SQUARES + " squares");
    }
    return map;
  }
}
