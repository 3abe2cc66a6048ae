package aoc.year2018;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Rectangular tracks that cross but never run along each other, and an odd number of carts on
 * straight pieces. The carts are placed again until a trial run leaves only one.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final int MOST_TICKS = 30_000;
  private static final int MOST_PAIRS = 30;

  /** A track for which there is no room after so many tries is left out. */
  private static final int TRIES = 30;

  private record Cart(Point at, Direction heading, int crossings) {
    Cart moved(CharGrid tracks) {
      Point next = at.step(heading);
      char piece = tracks.get(next);
      if (piece == '+') {
        return new Cart(
            next,
            List.of(heading.turnLeft(), heading, heading.turnRight()).get(crossings % 3),
            crossings + 1);
      }
      if (piece == '/' || piece == '\\') {
        boolean right = (piece == '/') == (heading.dx() == 0);
        return new Cart(next, right ? heading.turnRight() : heading.turnLeft(), crossings);
      }
      return new Cart(next, heading, crossings);
    }
  }

  @Override
  public String generate(Choices choices) {
    int side = choices.side(5, 150);
    CharGrid tracks = new CharGrid(side, side, ' ');
    // The first track is on the top row, so that the input starts with no blank line.
    lay(choices, tracks, 0);
    choices.list(choices.side(0, 100), () -> lay(choices, tracks, side - 3));
    List<Point> straights =
        tracks.points().stream().filter(at -> "-|".indexOf(tracks.get(at)) >= 0).toList();
    int carts = 1 + 2 * Math.min(MOST_PAIRS, choices.side(1, 8));
    for (Cart cart :
        choices.until(
            () -> carts(choices, tracks, straights, carts), placed -> leavesOne(tracks, placed))) {
      tracks.set(
          cart.at,
          cart.heading.dx() == 0
              ? "^ v".charAt(cart.heading.dy() + 1)
              : "< >".charAt(cart.heading.dx() + 1));
    }
    return tracks.toString();
  }

  private static boolean lay(Choices choices, CharGrid tracks, int lowestTop) {
    int last = tracks.width() - 1;
    for (int tries = 0; tries < TRIES; tries++) {
      int left = choices.between(0, last - 2);
      int top = choices.between(0, lowestTop);
      Map<Point, Character> pieces =
          rectangle(left, top, choices.between(left + 2, last), choices.between(top + 2, last));
      if (pieces.entrySet().stream()
          .allMatch(piece -> fits(tracks.get(piece.getKey()), piece.getValue()))) {
        pieces.forEach((at, piece) -> tracks.set(at, tracks.get(at) == ' ' ? piece : '+'));
        return true;
      }
    }
    return false;
  }

  private static Map<Point, Character> rectangle(int left, int top, int right, int bottom) {
    Map<Point, Character> pieces = new LinkedHashMap<>();
    for (int x = left; x <= right; x++) {
      pieces.put(new Point(x, top), x == left ? '/' : x == right ? '\\' : '-');
      pieces.put(new Point(x, bottom), x == left ? '\\' : x == right ? '/' : '-');
    }
    for (int y = top + 1; y < bottom; y++) {
      pieces.put(new Point(left, y), '|');
      pieces.put(new Point(right, y), '|');
    }
    return pieces;
  }

  private static boolean fits(char old, char piece) {
    return old == ' ' || (old == '-' && piece == '|') || (old == '|' && piece == '-');
  }

  /** As in real inputs, no two carts start side by side. */
  private static List<Cart> carts(
      Choices choices, CharGrid tracks, List<Point> straights, int count) {
    List<Point> free = new ArrayList<>(straights);
    return choices.list(
        count,
        () -> {
          choices.assume(!free.isEmpty());
          Point at = choices.pick(free);
          free.removeIf(other -> other.distance(at) <= 1);
          return new Cart(at, Direction.of(choices.pick(tracks.get(at) == '-' ? "><" : "v^")), 0);
        });
  }

  private static boolean leavesOne(CharGrid tracks, List<Cart> placed) {
    Map<Point, Cart> carts = new TreeMap<>();
    placed.forEach(cart -> carts.put(cart.at, cart));
    int ticks = Math.min(MOST_TICKS, 2 * tracks.width() * tracks.height());
    for (int tick = 0; tick < ticks && carts.size() > 1; tick++) {
      NavigableMap<Point, Cart> waiting = new TreeMap<>(carts);
      carts.clear();
      while (!waiting.isEmpty()) {
        Cart moved = waiting.pollFirstEntry().getValue().moved(tracks);
        if (waiting.remove(moved.at) == null && carts.remove(moved.at) == null) {
          carts.put(moved.at, moved);
        }
      }
    }
    return carts.size() == 1;
  }
}
