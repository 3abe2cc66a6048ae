package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import aoc.years.invent.Mazes;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A ring that is cut into sectors, each a maze of its own from the outer edge to the inner one.
 *
 * <p>One wide sector has AA and another has ZZ. The others are linked by portals into four chains.
 * Two lead inwards from AA's sector to ZZ's, and one of these is a portal longer, so going in by it
 * and back by the other gains one level. The other two lead outwards from AA's sector to ZZ's, and
 * end on the outermost level once enough levels are gained. So both parts have a way.
 */
@AutoService(Generator.class)
public final class Day20Generator implements Generator {
  /** The bundled solver handles 200 labels. */
  private static final int MOST_PORTALS = 99;

  /** Room for a label outside the ring. */
  private static final int MARGIN = 2;

  /** The spokes of each wide sector: one for AA or ZZ, and two for the chains. */
  private static final int WIDE = 3;

  /** A straight row of rooms across the ring. It may have a portal at each end. */
  private record Spoke(Point outer, Direction inwards, int rooms) {
    Point room(int index) {
      return outer.step(inwards, 2 * index);
    }
  }

  private CharGrid map = new CharGrid(1, 1, ' ');

  @Override
  public String generate(Choices choices) {
    int portals = Math.min(MOST_PORTALS, choices.count(5, 27));
    // Each chain has one sector fewer than it has portals.
    int plainSectors = portals - 4;
    List<Spoke> spokes = ring(choices, plainSectors + 2 * WIDE);
    Collections.rotate(spokes, choices.between(0, spokes.size() - 1));
    List<Spoke> start = take(spokes, 0);
    List<Spoke> end = take(spokes, choices.between(0, plainSectors));
    List<List<Spoke>> sectors = new ArrayList<>(List.of(start, end));
    spokes.forEach(spoke -> sectors.add(List.of(spoke)));
    dig(choices, sectors);

    start = choices.shuffled(start);
    end = choices.shuffled(end);
    outerLabel(start.get(2), "AA");
    outerLabel(end.get(2), "ZZ");
    int in = choices.between(portals / 5, portals / 4);
    int out = choices.between(portals / 5, portals / 4);
    Iterator<Spoke> links = choices.shuffled(spokes).iterator();
    Supplier<String> names = Names.unused(choices, Names.UPPER, 2, 2, "AA", "ZZ");
    chain(start.get(0), end.get(0), in, links, names);
    chain(start.get(1), end.get(1), in + 1, links, names);
    chain(end.get(0), start.get(0), out, links, names);
    chain(end.get(1), start.get(1), portals - (in + in + 1 + out), links, names);
    return map.toString();
  }

  /** Makes the map a ring of solid wall, and gives so many spokes, clockwise. */
  private List<Spoke> ring(Choices choices, int count) {
    // These are in rooms. The two at each end of a side of the hole have no space for a label.
    int thickness = choices.side(1, choices.between(12, 16));
    int least = 4 + (count + 3) / 4;
    int holeWidth = Math.max(least, choices.side(1, choices.between(26, 31)));
    int holeHeight = Math.max(least, choices.side(1, choices.between(26, 31)));
    int width = 2 * (2 * thickness + holeWidth + MARGIN) + 1;
    int height = 2 * (2 * thickness + holeHeight + MARGIN) + 1;
    map =
        Layouts.grid(
            choices,
            width,
            height,
            tile -> {
              int depth =
                  Math.min(
                      Math.min(tile.x(), width - 1 - tile.x()),
                      Math.min(tile.y(), height - 1 - tile.y()));
              return depth >= MARGIN && depth <= MARGIN + 2 * thickness ? Mazes.WALL : ' ';
            });
    List<Spoke> all = new ArrayList<>();
    Point corner = new Point(MARGIN + 1, MARGIN + 1);
    for (Direction along : List.of(Direction.RIGHT, Direction.DOWN, Direction.LEFT, Direction.UP)) {
      int hole = along.dx() == 0 ? holeHeight : holeWidth;
      for (int room = 2; room < hole - 2; room++) {
        all.add(
            new Spoke(corner.step(along, 2 * (thickness + room)), along.turnRight(), thickness));
      }
      corner = corner.step(along, 2 * (2 * thickness + hole - 1));
    }
    return choices.each(
        Graphs.nodes(count),
        i -> choices.pick(all.subList(i * all.size() / count, (i + 1) * all.size() / count)));
  }

  private static List<Spoke> take(List<Spoke> spokes, int from) {
    List<Spoke> taken = List.copyOf(spokes.subList(from, from + WIDE));
    spokes.removeAll(taken);
    return taken;
  }

  /** Gives each room to the sector with the nearest spoke, and digs a maze through each sector. */
  private void dig(Choices choices, List<List<Spoke>> sectors) {
    Map<Point, Integer> owners = new LinkedHashMap<>();
    for (int sector = 0; sector < sectors.size(); sector++) {
      for (Spoke spoke : sectors.get(sector)) {
        for (int i = 0; i < spoke.rooms(); i++) {
          owners.put(spoke.room(i), sector);
        }
      }
    }
    Deque<Point> queue = new ArrayDeque<>(owners.keySet());
    while (!queue.isEmpty()) {
      Point room = queue.remove();
      for (Direction way : closedWays(room)) {
        if (owners.putIfAbsent(room.step(way, 2), owners.get(room)) == null) {
          queue.add(room.step(way, 2));
        }
      }
    }
    sectors.forEach(sector -> digFrom(choices, sector.get(0).outer(), owners));
  }

  private void digFrom(Choices choices, Point room, Map<Point, Integer> owners) {
    map.set(room, Mazes.OPEN);
    for (Direction way : choices.shuffled(closedWays(room))) {
      Point next = room.step(way, 2);
      if (map.get(next) == Mazes.WALL && Objects.equals(owners.get(next), owners.get(room))) {
        map.set(room.step(way), Mazes.OPEN);
        digFrom(choices, next, owners);
      }
    }
  }

  private List<Direction> closedWays(Point room) {
    return Direction.ALL.stream().filter(way -> map.get(room.step(way, 2)) == Mazes.WALL).toList();
  }

  /** Leads from one spoke to another by so many portals, each of which goes a level down. */
  private void chain(
      Spoke first, Spoke last, int portals, Iterator<Spoke> links, Supplier<String> names) {
    Spoke from = first;
    for (int left = portals; left > 0; left--) {
      Spoke to = left == 1 ? last : links.next();
      String name = names.get();
      label(from.room(from.rooms() - 1), from.inwards(), name);
      outerLabel(to, name);
      from = to;
    }
  }

  private void outerLabel(Spoke spoke, String name) {
    label(spoke.outer(), spoke.inwards().opposite(), name);
  }

  /** Opens a room's wall, and writes beyond it, from left to right or downwards. */
  private void label(Point room, Direction way, String name) {
    int nearLetter = way.dx() + way.dy() > 0 ? 0 : 1;
    map.set(room.step(way), Mazes.OPEN);
    map.set(room.step(way, 2), name.charAt(nearLetter));
    map.set(room.step(way, 3), name.charAt(1 - nearLetter));
  }
}
