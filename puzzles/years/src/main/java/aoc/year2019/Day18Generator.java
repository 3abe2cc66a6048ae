package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Graphs;
import aoc.years.invent.Mazes;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Four mazes without loops, which meet only in the open square round the entrance.
 *
 * <p>The keys get an order, mostly from near to far. A door never stands on the way to its own key
 * or an earlier one, so one robot or four can collect them in that order. Where it can, it bars the
 * way to one of the next keys, in any of the mazes, which keeps the possible orders few.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  private static final List<Point> QUARTERS =
      List.of(new Point(0, 0), new Point(1, 0), new Point(0, 1), new Point(1, 1));

  /** For each open tile, the one before it on the way from the entrance. */
  private final Map<Point, Point> before = new LinkedHashMap<>();

  @Override
  public String generate(Choices choices) {
    int rooms = choices.side(2, 20);
    CharGrid vault = mazes(choices, rooms);
    Point entrance = new Point(2 * rooms, 2 * rooms);
    entrance.around().forEach(tile -> vault.set(tile, Mazes.OPEN));
    vault.set(entrance, '@');
    explore(vault, entrance);

    List<List<Point>> ways = waysToKeys(choices, vault, rooms);
    List<Integer> letters = choices.shuffled(Graphs.nodes(ways.size()));
    Set<Point> trodden = new HashSet<>(entrance.around());
    for (int i = 0; i < ways.size(); i++) {
      vault.set(ways.get(i).get(0), Names.LOWER.charAt(letters.get(i)));
      trodden.addAll(ways.get(i));
      Predicate<Point> fitsDoor =
          tile ->
              (tile.x() + tile.y()) % 2 == 1
                  && vault.get(tile) == Mazes.OPEN
                  && !trodden.contains(tile);
      List<Point> gaps =
          ways.stream().skip(i + 1L).limit(3).flatMap(List::stream).filter(fitsDoor).toList();
      if (gaps.isEmpty()) {
        gaps = before.keySet().stream().filter(fitsDoor).toList();
      }
      if (!gaps.isEmpty()) {
        vault.set(choices.pick(gaps), Names.UPPER.charAt(letters.get(i)));
      }
    }
    return vault.toString();
  }

  /** The way back from each key, in the keys' order. The mazes take turns to get one. */
  private List<List<Point>> waysToKeys(Choices choices, CharGrid vault, int rooms) {
    List<Point> places = new ArrayList<>();
    Point entrance = vault.find('@');
    choices.list(
        Math.min(
            Math.min(Names.LOWER.length(), 2 * rooms * rooms),
            choices.side(1, Names.LOWER.length())),
        () -> {
          Point corner = QUARTERS.get(places.size() % QUARTERS.size()).times(2 * rooms);
          List<Point> free =
              before.keySet().stream()
                  .filter(
                      tile ->
                          isRoom(tile.minus(corner), rooms)
                              && tile.distance(entrance) > 2
                              && !places.contains(tile))
                  .toList();
          List<Point> deadEnds =
              free.stream()
                  .filter(
                      room ->
                          room.neighbours().stream()
                                  .filter(next -> vault.get(next) != Mazes.WALL)
                                  .count()
                              == 1)
                  .toList();
          return places.add(
              choices.pick(choices.chance(0.5) && !deadEnds.isEmpty() ? deadEnds : free));
        });
    List<List<Point>> ways = new ArrayList<>(places.stream().map(this::wayBack).toList());
    ways.sort(Comparator.comparingInt(List::size));
    // A near key that comes late can make a robot go back for it.
    choices.list(
        choices.between(0, ways.size() / 3),
        () -> ways.add(ways.remove(choices.between(0, ways.size() - 1))));
    return ways;
  }

  private static boolean isRoom(Point tile, int rooms) {
    return tile.x() % 2 == 1 && tile.y() % 2 == 1 && Math.max(tile.x(), tile.y()) < 2 * rooms;
  }

  private static CharGrid mazes(Choices choices, int rooms) {
    CharGrid vault = new CharGrid(4 * rooms + 1, 4 * rooms + 1, Mazes.WALL);
    for (Point quarter : QUARTERS) {
      Mazes.perfect(choices, rooms, rooms)
          .findAll(Mazes.OPEN)
          .forEach(tile -> vault.set(quarter.times(2 * rooms).plus(tile), Mazes.OPEN));
    }
    return vault;
  }

  private void explore(CharGrid vault, Point entrance) {
    Deque<Point> queue = new ArrayDeque<>(List.of(entrance));
    while (!queue.isEmpty()) {
      Point tile = queue.remove();
      for (Point next : tile.neighbours()) {
        if (vault.get(next) == Mazes.OPEN && before.putIfAbsent(next, tile) == null) {
          queue.add(next);
        }
      }
    }
  }

  private List<Point> wayBack(Point tile) {
    return Stream.iterate(tile, Objects::nonNull, before::get).toList();
  }
}
