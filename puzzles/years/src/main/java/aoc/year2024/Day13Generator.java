package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/**
 * Claw machines whose buttons are never parallel. A prize is planted for part 1, or for part 2, and
 * now and then moved just out of reach. None can be won in part 1 with more than 100 presses of a
 * button, since the statement gives that limit only as an estimate. As in real inputs, none is
 * solved by a negative number of presses.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final long FAR = 10_000_000_000_000L;
  private static final int MOST_PRESSES = 100;

  private record Machine(Point a, Point b, Point prize) {
    boolean isFair() {
      return pressesAreWithin(0, MOST_PRESSES) && pressesAreWithin(FAR, Long.MAX_VALUE);
    }

    /** Whether the presses for the prize, moved so far, are from 0 to a limit if they are whole. */
    private boolean pressesAreWithin(long moved, long most) {
      long area = cross(a, b);
      long forA = cross(prize, b) + moved * (b.y() - b.x());
      long forB = cross(a, prize) + moved * (a.x() - a.y());
      return forA % area != 0
          || forB % area != 0
          || (Math.min(forA / area, forB / area) >= 0
              && Math.max(forA / area, forB / area) <= most);
    }
  }

  @Override
  public String generate(Choices choices) {
    return Layouts.joined(
        "\n\n",
        choices.list(
            choices.count(1, 320),
            () -> {
              Machine machine = choices.until(() -> machine(choices), Machine::isFair);
              return "Button A: X+%s, Y+%s\nButton B: X+%s, Y+%s\nPrize: X=%s, Y=%s"
                  .formatted(
                      machine.a().x(),
                      machine.a().y(),
                      machine.b().x(),
                      machine.b().y(),
                      machine.prize().x(),
                      machine.prize().y());
            }));
  }

  private static Machine machine(Choices choices) {
    // Only a button from each side of the diagonal can reach a far prize, and most pairs are such.
    int x = choices.between(11, 98);
    int y = choices.between(11, 98);
    Point steep = new Point(x, choices.between(x + 1, 99));
    Point flat = new Point(choices.between(y + 1, 99), y);
    Point a = choices.chance(0.5) ? steep : flat;
    Point b = a.equals(steep) ? flat : steep;
    Point prize =
        choices.chance(0.5)
            ? farPrize(a, b, choices.between(1000, 19_999), choices.between(1000, 19_999))
            : a.times(choices.tricky(1, MOST_PRESSES))
                .plus(b.times(choices.tricky(1, MOST_PRESSES)));
    if (choices.chance(0.1)) {
      prize = prize.step(choices.pick(Direction.ALL));
    }
    Point other = new Point(b.y(), b.x());
    return new Machine(a, choices.chance(0.03) && cross(a, other) != 0 ? other : b, prize);
  }

  /** A prize close to (x, y) that can be won once it is moved far away. */
  private static Point farPrize(Point a, Point b, int x, int y) {
    long pressesA = ((FAR + x) * b.y() - (FAR + y) * b.x()) / cross(a, b);
    long pressesB = ((FAR + y) * a.x() - (FAR + x) * a.y()) / cross(a, b);
    return new Point(
        (int) (pressesA * a.x() + pressesB * b.x() - FAR),
        (int) (pressesA * a.y() + pressesB * b.y() - FAR));
  }

  private static long cross(Point one, Point other) {
    return (long) one.x() * other.y() - (long) one.y() * other.x();
  }
}
