package aoc.year2019;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The player wins on invented ships, whose layout and items it cannot know. */
class AdventureTest {
  private static final List<String> DOORS = List.of("north", "east", "south", "west");
  private static final int CARRIED = -1;

  private enum Effect {
    NONE,
    KILLS,
    HANGS,
    STICKS
  }

  private record Item(int weight, Effect effect) {}

  /** Room 0 is the start. The door of the last room that leads to no room has the sensor. */
  private record Ship(List<Map<String, Integer>> doors, List<Item> items, int wantedWeight) {}

  private static final class FakeDroid implements Droid {
    private final Ship ship;
    private final int[] places;
    private int room;

    FakeDroid(Ship ship, int[] places, int room) {
      this.ship = ship;
      this.places = places;
      this.room = room;
    }

    @Override
    public Droid copy() {
      return new FakeDroid(ship, places.clone(), room);
    }

    @Override
    public Droid.Reply obey(String command) {
      if (DOORS.contains(command)) {
        return walk(requireNonNull(ship.doors().get(room).get(command)));
      }
      int item = Integer.parseInt(command.substring("take thing ".length()));
      boolean taking = command.startsWith("take");
      assertThat(places[item]).isEqualTo(taking ? room : CARRIED);
      places[item] = taking ? CARRIED : room;
      return switch (ship.items().get(item).effect()) {
        case KILLS -> new Droid.Reply("It is 900 degrees.\n", Intcode.State.HALTED);
        case HANGS -> new Droid.Reply("", Intcode.State.BUSY);
        default -> waiting("Done.\n");
      };
    }

    private Droid.Reply walk(int next) {
      if (carried().anyMatch(item -> item.effect() == Effect.STICKS)) {
        return waiting("You are stuck.\n");
      }
      if (next < ship.doors().size()) {
        room = next;
        return waiting(description());
      }
      int weight = carried().mapToInt(Item::weight).sum();
      return weight == ship.wantedWeight()
          ? new Droid.Reply("== Gate 9 ==\nThe code is 7" + weight + ".\n", Intcode.State.HALTED)
          : waiting(
              "== Gate 9 ==\nAlert! We are "
                  + (weight < ship.wantedWeight() ? "heavier" : "lighter")
                  + ".\n"
                  + description());
    }

    private Stream<Item> carried() {
      return itemsAt(CARRIED).mapToObj(ship.items()::get);
    }

    private IntStream itemsAt(int place) {
      return IntStream.range(0, places.length).filter(item -> places[item] == place);
    }

    String description() {
      return "== Room "
          + room
          + " ==\nIt is lighter here.\n\nDoors here lead:\n"
          + ship.doors().get(room).keySet().stream()
              .map(door -> "- " + door + "\n")
              .collect(joining())
          + "\nItems here:\n"
          + itemsAt(room).mapToObj(item -> "- thing " + item + "\n").collect(joining());
    }
  }

  @Test
  void findsThePasswordOnAnyShip() {
    Random random = new Random(25);
    for (int game = 0; game < 200; game++) {
      List<Map<String, Integer>> doors = layout(random, 2 + random.nextInt(15));
      List<Item> items =
          Stream.generate(
                  () ->
                      new Item(
                          1 + random.nextInt(500),
                          Effect.values()[Math.max(0, random.nextInt(9) - 5)]))
              .limit(random.nextInt(13))
              .toList();
      int wanted =
          items.stream()
              .filter(item -> item.effect() == Effect.NONE && random.nextBoolean())
              .mapToInt(Item::weight)
              .sum();
      FakeDroid droid =
          new FakeDroid(
              new Ship(doors, items, wanted),
              random.ints(items.size(), 0, doors.size()).toArray(),
              0);
      assertThat(Adventure.password(droid, waiting(droid.description()))).isEqualTo("7" + wanted);
    }
  }

  /** Joins each room to an earlier one, adds a few loops, and gives the last room the sensor. */
  private static List<Map<String, Integer>> layout(Random random, int rooms) {
    List<Map<String, Integer>> doors =
        Stream.<Map<String, Integer>>generate(TreeMap::new).limit(rooms).toList();
    doors.get(rooms - 1).put(DOORS.get(random.nextInt(4)), rooms);
    for (int room = 1; room < rooms; room++) {
      while (!join(doors, room, random.nextInt(room), random.nextInt(4))) {
        /* Try another wall. */
      }
    }
    for (int loop = 0; loop < 3; loop++) {
      join(doors, 0, 1 + random.nextInt(rooms - 1), random.nextInt(4));
    }
    return doors;
  }

  private static boolean join(List<Map<String, Integer>> doors, int from, int to, int way) {
    String back = DOORS.get((way + 2) % 4);
    if (doors.get(from).containsKey(DOORS.get(way)) || doors.get(to).containsKey(back)) {
      return false;
    }
    doors.get(from).put(DOORS.get(way), to);
    doors.get(to).put(back, from);
    return true;
  }

  private static Droid.Reply waiting(String text) {
    return new Droid.Reply(text + "\nCommand?\n", Intcode.State.WAITING);
  }
}
