package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 13: Mine Cart Madness.
 *
 * <p>Techniques: simulation, grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In which order do the carts move, and when exactly do you look for a crash?</i>
 *
 * <p>Sort the carts by row and then by column at the start of every tick, and look for a crash
 * after each single move. Otherwise two carts that face each other swap places unharmed. Keep the
 * carts apart from the map, each with its own count of intersections, and do not trim the map's
 * leading spaces.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What about a cart that is hit before its own turn in the tick?</i>
 *
 * <p>It must neither move nor be hit again. Mark both carts at the moment of the crash, skip marked
 * carts, and drop them when the tick is over. The last cart still makes its move in the final tick.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private static final class Cart {
    Point at;
    Direction heading;
    int intersections;
    boolean crashed;

    Cart(Point at, Direction heading) {
      this.at = at;
      this.heading = heading;
    }

    void move(CharGrid tracks) {
      at = at.step(heading);
      boolean vertical = heading.dx() == 0;
      heading =
          switch (tracks.get(at)) {
            case '/' -> vertical ? heading.turnRight() : heading.turnLeft();
            case '\\' -> vertical ? heading.turnLeft() : heading.turnRight();
            case '+' ->
                switch (intersections++ % 3) {
                  case 0 -> heading.turnLeft();
                  case 1 -> heading;
                  default -> heading.turnRight();
                };
            case ' ', CharGrid.OUTSIDE ->
                throw new BadInputException("a cart leaves the tracks at " + at);
            default -> heading;
          };
    }
  }

  private static final class Mine {
    final CharGrid tracks;
    final List<Cart> carts = new ArrayList<>();
    final List<Point> crashes = new ArrayList<>();
    final Budget budget = new Budget(50_000_000, "the carts go on without crashing");

    Mine(Input input) {
      List<Line> rows = input.lines();
      rows.stream().filter(row -> row.length() > 0).forEach(row -> row.only(" -|/\\+^v<>"));
      tracks = CharGrid.of(rows.stream().dropWhile(row -> row.text().isBlank()).toList());
      for (char arrow : new char[] {'^', 'v', '<', '>'}) {
        tracks.findAll(arrow).forEach(at -> carts.add(new Cart(at, Direction.of(arrow))));
      }
    }

    /** Moves every cart, unless so many crashes have happened first. */
    void tick(int enoughCrashes) {
      budget.spend((long) carts.size() * (carts.size() + 10));
      carts.sort((a, b) -> a.at.compareTo(b.at));
      for (Cart cart : carts) {
        if (!cart.crashed && crashes.size() < enoughCrashes) {
          cart.move(tracks);
          checkForCrash(cart);
        }
      }
      carts.removeIf(cart -> cart.crashed);
    }

    private void checkForCrash(Cart cart) {
      for (Cart other : carts) {
        if (other != cart && !other.crashed && other.at.equals(cart.at)) {
          cart.crashed = true;
          other.crashed = true;
          crashes.add(cart.at);
        }
      }
    }
  }

  @Override
  public List<Example> examples() {
    // The top two meet in the second tick, by the end of which the third has gone two steps left.
    return List.of(Example.of("/>---<\\\n|     |\n\\----</\n").part1("3,0").part2("3,2"));
  }

  @Override
  public Object part1(Input input) {
    Mine mine = new Mine(input);
    if (mine.carts.size() < 2) {
      throw new BadInputException("a crash takes two carts");
    }
    while (mine.crashes.isEmpty()) {
      mine.tick(1);
    }
    return mine.crashes.get(0);
  }

  @Override
  public Object part2(Input input) {
    Mine mine = new Mine(input);
    if (mine.carts.size() % 2 == 0) {
      throw new BadInputException("an even number of carts leaves no last one");
    }
    do {
      mine.tick(Integer.MAX_VALUE);
    } while (mine.carts.size() > 1);
    return mine.carts.get(0).at;
  }
}
