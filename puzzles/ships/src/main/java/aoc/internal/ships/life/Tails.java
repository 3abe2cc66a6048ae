package aoc.internal.ships.life;

import aoc.ships.api.Rule;
import aoc.ships.api.Shape;
import aoc.ships.api.Velocity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Finishes a small front by running it with every small tail, the smallest first.
 *
 * <p>When a ship is short and its period long, the loss of its last row spoils every generation up
 * to the very front, which leaves a row search nothing to start from. But such a ship has few cells
 * left to guess, and one period of simulation settles each guess.
 */
public final class Tails {
  private static final int MAX_CELLS = 24;
  private static final int MAX_MARGIN = 2;

  /** A few seconds of simulation. */
  private static final long MAX_CELL_STEPS = 100_000_000;

  private final Life life;
  private final Velocity velocity;
  private final BooleanSupplier cancelled;
  private long cellSteps;

  public Tails(Rule rule, Velocity velocity, BooleanSupplier cancelled) {
    this.life = new Life(rule);
    this.velocity = velocity;
    this.cancelled = cancelled;
  }

  /** A ship whose top rows are one of these fronts or its mirror image, if one turns up. */
  public Optional<Shape> complete(List<Shape> fronts) {
    List<Shape> distinct = new ArrayList<>();
    for (Shape front : fronts) {
      if (!distinct.contains(Turn.MIRROR.of(front))) {
        distinct.add(front.atOrigin());
      }
    }
    for (int cells = 1; cells <= MAX_CELLS; cells++) {
      for (Shape front : distinct) {
        for (int margin = 0; margin <= MAX_MARGIN; margin++) {
          int columns = front.width() + 2 * margin;
          Optional<Shape> ship =
              cells % columns == 0 ? tryEvery(front, margin, cells) : Optional.empty();
          if (ship.isPresent()) {
            return ship;
          }
        }
      }
    }
    return Optional.empty();
  }

  private Optional<Shape> tryEvery(Shape front, int margin, int cells) {
    int columns = front.width() + 2 * margin;
    for (int tail = 1;
        tail < 1 << cells && cellSteps < MAX_CELL_STEPS && !cancelled.getAsBoolean();
        tail++) {
      Shape.Builder whole = new Shape.Builder();
      for (int i = 0; i < front.population(); i++) {
        whole.add(front.x(i), front.y(i));
      }
      for (int rest = tail; rest != 0; rest &= rest - 1) {
        int cell = Integer.numberOfTrailingZeros(rest);
        whole.add(cell % columns - margin, front.height() + cell / columns);
      }
      Optional<Shape> ship = asShip(whole.build());
      if (ship.isPresent()) {
        return ship;
      }
    }
    return Optional.empty();
  }

  private Optional<Shape> asShip(Shape guess) {
    Shape later = guess;
    for (int i = 0; i < velocity.period(); i++) {
      cellSteps += later.population();
      later = life.next(later);
    }
    int dx = later.left() - guess.left();
    if (guess.top() - later.top() != velocity.up()
        || Math.abs(dx) != velocity.left()
        || !later.atOrigin().equals(guess.atOrigin())) {
      return Optional.empty();
    }
    return Optional.of(dx > 0 ? Turn.MIRROR.of(guess) : guess);
  }
}
