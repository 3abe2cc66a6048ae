package aoc.year2021;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.Search;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.ObjLongConsumer;

/**
 * Day 23: Amphipod.
 *
 * <p>Techniques: Dijkstra's algorithm.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How often can one amphipod move? Think of whole burrows as the places of a maze.</i>
 *
 * <p>At most twice: out to one of the seven hallway spaces that are not at a door, and from there
 * home. So let a state be the whole burrow, as a text, let a move be one such whole walk, and find
 * the cheapest way to the sorted burrow with Dijkstra's algorithm.
 *
 * <pre>
 * #...........#    #.A.........#    #.A.........#    #...........#
 * ###B#A#C#D###    ###B#.#C#D###    ###.#B#C#D###    ###A#B#C#D###
 *   #A#B#C#D#        #A#B#C#D#        #A#B#C#D#        #A#B#C#D#
 *                  A out: 4         B out, in: 40    A in: 2
 * </pre>
 *
 * <p>A room that holds any stranger only lets its top amphipod out, even if that one is of the
 * room's own kind. A room with no stranger lets nobody out, and takes its own kind in, to its
 * deepest free space. Either way, the hallway between the door and the stopping place must be
 * empty. The steps are those along the hallway, plus the depth in the room, which is 1 for the top
 * space. A walk straight from room to room needs no rule, since a stop on the way costs nothing
 * more.
 *
 * <p>Many states are dead ends, where amphipods block each other for good. They simply have no
 * moves. Remember the least energy for each state, and there are only about a hundred thousand.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Where does your code assume that a room has two spaces?</i>
 *
 * <p>Make the depth a parameter, and put the two new rows between the old ones. The same search is
 * enough, as fuller rooms lead to dead ends sooner. Check that the test for strangers looks at the
 * whole room, and that an amphipod always goes to the deepest free space. If the search is slow,
 * use that going home is never a mistake: when some amphipod can, make that the only move.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day23Plain} is that search, and the one to read first. This engine is over twenty times
 * as fast, mostly because it sees fewer states.
 *
 * <p>A room's <em>leavers</em> are its amphipods from the top down to the last one that belongs
 * elsewhere. Most of the energy is the same in every solution: each leaver climbs out, walks to its
 * own door and climbs in. Only the detours to a waiting spot differ, so the search counts those
 * alone. It sends home whoever can go, and skips two kinds of move that block the hallway for good.
 * A state is a {@link Burrow}.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  static final int ROOMS = 4;
  static final int HALLWAY = 11;
  static final int[] ENERGY = {1, 10, 100, 1000};
  private static final int[] WAITING_SPOTS = {0, 1, 3, 5, 7, 9, 10};

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("#############\n#...........#\n###B#A#C#D###\n  #A#B#D#C#\n  #########\n")
            .part1(11_246)
            .part2(40_616));
  }

  @Override
  public Object part1(Input input) {
    return leastEnergy(folded(input));
  }

  @Override
  public Object part2(Input input) {
    return leastEnergy(unfolded(input));
  }

  private static long leastEnergy(List<String> rows) {
    Rooms rooms = Rooms.of(rows);
    return rooms.unavoidableEnergy()
        + Search.cheapest(List.of(rooms.start()), rooms::stepOut)
            .costTo(Burrow.SORTED::equals)
            .orElseThrow(Day23::stuck);
  }

  /**
   * The moves in one burrow. A kind has the number of its room.
   *
   * @param leavers for each room, the kinds of its leavers from the bottom up
   */
  private record Rooms(int[][] leavers) {
    static Rooms of(List<String> rows) {
      int[][] leavers = new int[ROOMS][];
      for (int room = 0; room < ROOMS; room++) {
        int count = rows.size();
        while (count > 0 && rows.get(count - 1).charAt(room) - 'A' == room) {
          count--;
        }
        leavers[room] = new int[count];
        for (int depth = 1; depth <= count; depth++) {
          leavers[room][count - depth] = rows.get(depth - 1).charAt(room) - 'A';
        }
      }
      return new Rooms(leavers);
    }

    Burrow start() {
      Burrow burrow = Burrow.SORTED;
      for (int room = 0; room < ROOMS; room++) {
        burrow = burrow.withLeavers(room, leavers[room].length);
      }
      return burrow;
    }

    /** Each leaver climbs out and walks to its door, and another climbs into the space it left. */
    long unavoidableEnergy() {
      long energy = 0;
      for (int room = 0; room < ROOMS; room++) {
        for (int depth = 1; depth <= leavers[room].length; depth++) {
          int kind = leavers[room][leavers[room].length - depth];
          energy += (long) ENERGY[kind] * (depth + shortestWalk(room, kind));
          energy += (long) ENERGY[room] * depth;
        }
      }
      return energy;
    }

    /** Offers each move from a room to a waiting spot, at the cost of its detour. */
    void stepOut(Burrow burrow, ObjLongConsumer<Burrow> move) {
      for (int room = 0; room < ROOMS; room++) {
        int kind = nextOut(burrow, room);
        if (kind == Burrow.NOBODY) {
          continue;
        }
        Burrow left = burrow.afterLeaving(room);
        for (int spot : WAITING_SPOTS) {
          if (left.isClear(door(room), spot)
              && !isDeadlock(left, spot, kind)
              && !isCrowded(left, spot, kind)) {
            int walk = Math.abs(door(room) - spot) + Math.abs(spot - door(kind));
            int detour = walk - shortestWalk(room, kind);
            move.accept(sendHome(left.with(spot, kind)), (long) ENERGY[kind] * detour);
          }
        }
      }
    }

    /** Lets all go home that can. That takes no detour, and so costs nothing here. */
    private Burrow sendHome(Burrow burrow) {
      for (int kind = 0; kind < ROOMS; kind++) {
        Burrow after = burrow.leavers(kind) == 0 ? admit(burrow, kind) : burrow;
        if (!after.equals(burrow)) {
          return sendHome(after);
        }
      }
      return burrow;
    }

    /** Lets one amphipod into a room that has no leavers, if one has a clear way there. */
    private Burrow admit(Burrow burrow, int kind) {
      for (int spot : WAITING_SPOTS) {
        if (burrow.at(spot) == kind && burrow.with(spot, Burrow.NOBODY).isClear(spot, door(kind))) {
          return burrow.with(spot, Burrow.NOBODY);
        }
      }
      for (int room = 0; room < ROOMS; room++) {
        if (nextOut(burrow, room) == kind && burrow.isClear(door(room), door(kind))) {
          return burrow.afterLeaving(room);
        }
      }
      return burrow;
    }

    /** The kind of a room's top leaver, if it has one. */
    private int nextOut(Burrow burrow, int room) {
      return burrow.leavers(room) == 0 ? Burrow.NOBODY : leavers[room][burrow.leavers(room) - 1];
    }

    /** Whether an amphipod at a spot would have to pass another that has to pass it. */
    private static boolean isDeadlock(Burrow burrow, int spot, int kind) {
      int way = Integer.signum(door(kind) - spot);
      for (int space = spot + way; space != door(kind); space += way) {
        int other = burrow.at(space);
        if (other != Burrow.NOBODY && Integer.signum(spot - door(other)) == way) {
          return true;
        }
      }
      return false;
    }

    /**
     * Whether an amphipod at a spot would shut in more of its own room's leavers than can wait on
     * that side of it. None can pass it until they are all out.
     */
    private boolean isCrowded(Burrow burrow, int spot, int kind) {
      int way = Integer.signum(door(kind) - spot);
      int places = 0;
      for (int other : WAITING_SPOTS) {
        if (Integer.signum(other - spot) == way && burrow.at(other) != kind) {
          places++;
        }
      }
      int mustWait = 0;
      for (int i = 0; i < burrow.leavers(kind); i++) {
        int leaver = leavers[kind][i];
        if (leaver == kind || Integer.signum(door(leaver) - spot) != way) {
          mustWait++;
        }
      }
      return mustWait > places;
    }
  }

  /** One that leaves its own room must still step aside and back. */
  private static int shortestWalk(int room, int kind) {
    return Math.max(2, Math.abs(door(room) - door(kind)));
  }

  static int door(int room) {
    return 2 + 2 * room;
  }

  static BadInputException stuck() {
    return new BadInputException("the amphipods cannot be organized");
  }

  /** The rows of amphipods from the top, each as four letters. */
  static List<String> folded(Input input) {
    List<Line> lines = input.trimmed().lines(5);
    lines.get(0).fields("#############");
    lines.get(1).fields("#...........#");
    List<String> rows =
        List.of(row(lines.get(2), "###{}#{}#{}#{}###"), row(lines.get(3), "  #{}#{}#{}#{}#"));
    lines.get(4).fields("  #########");
    if (Counter.ofChars(String.join("", rows)).asMap().values().stream()
        .anyMatch(count -> count != 2)) {
      throw lines.get(2).error("expected two amphipods of each kind");
    }
    return rows;
  }

  static List<String> unfolded(Input input) {
    List<String> rows = folded(input);
    return List.of(rows.get(0), "DCBA", "DBAC", rows.get(1));
  }

  private static String row(Line line, String template) {
    String row = line.fields(template).stream().map(field -> field.only("ABCD")).collect(joining());
    if (row.length() != ROOMS) {
      throw line.expected("one amphipod in each room");
    }
    return row;
  }
}
