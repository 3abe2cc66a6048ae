package aoc.year2019;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Search;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.IntStream;

/**
 * Plays the game of day 25. It knows the form of a room's description, but no room and no item.
 *
 * <ol>
 *   <li>Copies of the droid go through every door. One that throws the droid back has the sensor.
 *   <li>A copy takes each item. The item is safe if the game goes on and that copy can still walk.
 *   <li>The droid collects the safe items, and steps on the sensor with one choice of them after
 *       another.
 * </ol>
 */
final class Adventure {
  private static final int MOST_ROOMS = 1000;
  private static final int MOST_ITEMS = 16;

  /** The sensor says how the other droids compare with this one. */
  private static final String TOO_HEAVY = "lighter";

  private static final String TOO_LIGHT = "heavier";

  /**
   * A room that has been found.
   *
   * @param visitor a droid that stands in it and carries nothing
   * @param exits the room behind each ordinary door
   */
  private record Room(
      String name, Droid visitor, Droid.Reply description, Map<String, String> exits) {}

  private record Sensor(String room, String door) {}

  private final Map<String, Room> rooms = new LinkedHashMap<>();
  private final List<Sensor> sensors = new ArrayList<>();
  private final Droid droid;
  private String here;

  private Adventure(Droid droid, String start) {
    this.droid = droid;
    this.here = start;
  }

  /** The password, given a droid and the first thing it said. */
  static String password(Droid droid, Droid.Reply opening) {
    if (!opening.goesOn() || opening.rooms().size() != 1) {
      throw new BadInputException("the program does not start by describing a room");
    }
    Adventure game = new Adventure(droid, opening.rooms().get(0));
    return game.explore(opening)
        .or(game::passSensor)
        .orElseThrow(
            () ->
                new DeclinedException("no choice of the safe items gets the droid past a sensor"));
  }

  /** Maps the ship. Gives the password if the droid gets it with empty hands. */
  private Optional<String> explore(Droid.Reply opening) {
    Queue<Room> pending = new ArrayDeque<>(List.of(add(here, droid.copy(), opening)));
    while (!pending.isEmpty()) {
      Room room = pending.remove();
      for (String door : room.description().list("Doors here lead:")) {
        Droid scout = room.visitor().copy();
        Droid.Reply reply = scout.obey(door);
        if (reply.password().isPresent()) {
          return reply.password();
        }
        List<String> passed = reply.goesOn() ? reply.rooms() : List.of();
        if (passed.size() > 1) {
          sensors.add(new Sensor(room.name(), door));
        } else if (passed.size() == 1) {
          room.exits().put(door, passed.get(0));
          if (!rooms.containsKey(passed.get(0))) {
            pending.add(add(passed.get(0), scout, reply));
          }
        }
      }
    }
    return Optional.empty();
  }

  private Room add(String name, Droid visitor, Droid.Reply description) {
    if (rooms.size() == MOST_ROOMS) {
      throw new DeclinedException("it explores at most " + MOST_ROOMS + " rooms");
    }
    Room room = new Room(name, visitor, description, new LinkedHashMap<>());
    rooms.put(name, room);
    return room;
  }

  private Optional<String> passSensor() {
    List<String> items = new ArrayList<>();
    for (Room room : rooms.values()) {
      for (String item : room.description().list("Items here:")) {
        if (isSafe(room, item)) {
          walkTo(room.name());
          droid.obey("take " + item);
          items.add(item);
        }
      }
    }
    if (items.size() > MOST_ITEMS) {
      throw new DeclinedException("it weighs at most " + MOST_ITEMS + " items");
    }
    return sensors.stream()
        .flatMap(
            sensor -> {
              walkTo(sensor.room());
              return weigh(droid.copy(), items, sensor.door()).stream();
            })
        .findFirst();
  }

  private static boolean isSafe(Room room, String item) {
    Droid taster = room.visitor().copy();
    if (!taster.obey("take " + item).goesOn()) {
      return false;
    }
    return room.exits().entrySet().stream()
        .limit(1)
        .allMatch(
            exit -> {
              Droid.Reply reply = taster.obey(exit.getKey());
              return reply.goesOn() && reply.rooms().equals(List.of(exit.getValue()));
            });
  }

  private void walkTo(String goal) {
    List<String> path =
        Search.breadthFirst(List.of(here), name -> exits(name).values()).pathTo(goal::equals);
    if (path.isEmpty()) {
      throw new DeclinedException("no way leads back to " + goal);
    }
    for (String next : path.subList(1, path.size())) {
      String door =
          exits(here).entrySet().stream()
              .filter(exit -> exit.getValue().equals(next))
              .findFirst()
              .orElseThrow()
              .getKey();
      if (!droid.obey(door).rooms().equals(List.of(next))) {
        throw new DeclinedException("the ship changes while the droid collects its items");
      }
      here = next;
    }
  }

  private Map<String, String> exits(String room) {
    return requireNonNull(rooms.get(room)).exits();
  }

  /**
   * Tries choices of the items, each a bit mask. One that is too heavy rules out all that contain
   * it, and one that is too light all that it contains. Choices of half the items rule out the
   * most, so they come first.
   */
  private static Optional<String> weigh(Droid carrier, List<String> items, String door) {
    int carried = (1 << items.size()) - 1;
    List<Integer> open = new ArrayList<>(IntStream.rangeClosed(0, carried).boxed().toList());
    open.sort(
        Comparator.comparingInt(choice -> -Math.abs(2 * Integer.bitCount(choice) - items.size())));
    while (!open.isEmpty()) {
      int choice = open.remove(open.size() - 1);
      for (int i = 0; i < items.size(); i++) {
        if (((choice ^ carried) & (1 << i)) != 0) {
          carrier.obey(((choice & (1 << i)) != 0 ? "take " : "drop ") + items.get(i));
        }
      }
      carried = choice;
      Droid.Reply reply = carrier.obey(door);
      if (!reply.goesOn()) {
        return reply.password();
      }
      // The alert is the line that says so; a room's description might use the same words.
      String alert =
          reply.text().lines().filter(line -> line.contains("Alert!")).findFirst().orElse("");
      if (alert.contains(TOO_HEAVY)) {
        open.removeIf(other -> (other & choice) == choice);
      } else if (alert.contains(TOO_LIGHT)) {
        open.removeIf(other -> (other & choice) == other);
      }
    }
    return Optional.empty();
  }
}
