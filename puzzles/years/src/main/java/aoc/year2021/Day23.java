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
    int[][] leavers = new int[ROOMS][];
    long start = 0;
    long unavoidable = 0;
    for (int room = 0; room < ROOMS; room++) {
      int count = rows.size();
      while (count > 0 && rows.get(count - 1).charAt(room) - 'A' == room) {
        count--;
      }
      leavers[room] = new int[count];
      for (int depth = 1; depth <= count; depth++) {
        int kind = rows.get(depth - 1).charAt(room) - 'A';
        leavers[room][count - depth] = kind;
        unavoidable +=
            (long) ENERGY[kind] * (depth + shortestWalk(room, kind)) + (long) ENERGY[room] * depth;
      }
      start += count * unit(HALLWAY + room);
    }
    return unavoidable
        + Search.<Long>cheapest(List.of(start), (state, move) -> stepOut(state, leavers, move))
            .costTo(state -> state == 0)
            .orElseThrow(Day23::stuck);
  }

  /** Offers each move from a room to a waiting spot, at the cost of its detour. */
  private static void stepOut(long state, int[][] leavers, ObjLongConsumer<Long> move) {
    for (int room = 0; room < ROOMS; room++) {
      int left = field(state, HALLWAY + room);
      if (left == 0) {
        continue;
      }
      int kind = leavers[room][left - 1];
      long emptied = state - unit(HALLWAY + room);
      for (int spot : WAITING_SPOTS) {
        if (isClear(state, door(room), spot)
            && !isDeadlock(state, spot, kind)
            && !isCrowded(emptied, spot, kind, leavers[kind])) {
          int detour =
              Math.abs(door(room) - spot) + Math.abs(spot - door(kind)) - shortestWalk(room, kind);
          move.accept(
              sendHome(emptied + (kind + 1) * unit(spot), leavers), (long) ENERGY[kind] * detour);
        }
      }
    }
  }

  /** Whether an amphipod at a spot would have to pass another that has to pass it. */
  private static boolean isDeadlock(long state, int spot, int kind) {
    int way = Integer.signum(door(kind) - spot);
    for (int space = spot + way; space != door(kind); space += way) {
      int other = field(state, space) - 1;
      if (other >= 0 && Integer.signum(spot - door(other)) == way) {
        return true;
      }
    }
    return false;
  }

  /**
   * Whether an amphipod at a spot would shut in more of its own room's leavers than can wait on
   * that side of it. None can pass it until they are all out.
   */
  private static boolean isCrowded(long state, int spot, int kind, int[] leavers) {
    int way = Integer.signum(door(kind) - spot);
    int places = 0;
    for (int other : WAITING_SPOTS) {
      places += Integer.signum(other - spot) == way && field(state, other) != kind + 1 ? 1 : 0;
    }
    for (int i = 0; i < field(state, HALLWAY + kind); i++) {
      places -= leavers[i] == kind || Integer.signum(door(leavers[i]) - spot) != way ? 1 : 0;
    }
    return places < 0;
  }

  private static long sendHome(long state, int[][] leavers) {
    for (int kind = 0; kind < ROOMS; kind++) {
      long after = field(state, HALLWAY + kind) == 0 ? admit(state, kind, leavers) : state;
      if (after != state) {
        return sendHome(after, leavers);
      }
    }
    return state;
  }

  /** Lets one amphipod into a room that has no leavers, if one has a clear way there. */
  private static long admit(long state, int kind, int[][] leavers) {
    for (int spot : WAITING_SPOTS) {
      long without = state - (kind + 1) * unit(spot);
      if (field(state, spot) == kind + 1 && isClear(without, spot, door(kind))) {
        return without;
      }
    }
    for (int room = 0; room < ROOMS; room++) {
      int left = field(state, HALLWAY + room);
      if (left > 0 && leavers[room][left - 1] == kind && isClear(state, door(room), door(kind))) {
        return state - unit(HALLWAY + room);
      }
    }
    return state;
  }

  /** Whether the hallway is empty between two spaces, both included. */
  private static boolean isClear(long state, int from, int to) {
    return (state & (unit(Math.max(from, to) + 1) - unit(Math.min(from, to)))) == 0;
  }

  /** One that leaves its own room must still step aside and back. */
  private static int shortestWalk(int room, int kind) {
    return Math.max(2, Math.abs(door(room) - door(kind)));
  }

  private static int field(long state, int index) {
    return (int) (state >> (3 * index)) & 7;
  }

  private static long unit(int index) {
    return 1L << (3 * index);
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
