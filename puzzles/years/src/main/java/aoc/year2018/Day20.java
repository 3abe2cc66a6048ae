package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Day 20: A Regular Map.
 *
 * <p>Techniques: stacks and queues, sets, breadth-first search.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>The routes are far too many to list. How many rooms can they have reached?</i>
 *
 * <p>Read the text once, and keep the set of rooms in which a route can be by now. A letter moves
 * all of them, and records each door that is passed, in both directions. At an opening bracket,
 * push that set on a stack, with an empty set for the ends. At a bar, add the current rooms to the
 * ends, and go back to the pushed set. At a closing bracket, pop, and go on from the ends together
 * with the current rooms. An empty option then needs no rule of its own.
 *
 * <pre>
 * ^S(E|WW)S$
 *
 * read   rooms as x,y         the map, with distances
 * S      0,1                          0
 * (E     1,1                          |
 * |WW    -2,1                 3 - 2 - 1 - 2
 * )      1,1 and -2,1         |           |
 * S      1,2 and -2,2         4           3
 * </pre>
 *
 * <p>They must be sets: routes meet again all the time, and lists would double at each detour. Once
 * the doors are known, a breadth-first search from the start gives each room's distance. The length
 * of a route does not, since it may double back.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What else did your search find, on its way to the furthest room?</i>
 *
 * <p>A breadth-first search from the start gives the fewest doors to every room. Count the rooms
 * that are far enough, each once, and include those that lie exactly at the limit.
 *
 * <h2>The code</h2>
 *
 * <p>It assumes nothing about the routes: they may form loops, and any option of a branch may go on
 * after the bracket.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  static final Parameter DOORS =
      Parameter.of("doors", 1000, "how far away the rooms of part 2 are at least");

  /** There is one object for each room, so rooms are equal only to themselves. */
  private static final class Room {
    final Point at;
    final List<Room> neighbours = new ArrayList<>();

    Room(Point at) {
      this.at = at;
    }
  }

  /** An open bracket: the rooms where its options start, and where those read so far end. */
  private record Branch(Collection<Room> starts, Set<Room> ends) {}

  private final Function<Input, long[]> distances = shared(Day20::explore);

  @Override
  public List<Example> examples() {
    // Both options go on south, so two rooms are 3 doors away, and one is 4.
    return List.of(Example.of("^S(E|WW)S$\n").with(DOORS, 3).part1(4).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return Arrays.stream(distances.apply(input)).max();
  }

  @Override
  public Object part2(Input input) {
    int doors = input.getInt(DOORS, 0, Integer.MAX_VALUE);
    return Arrays.stream(distances.apply(input)).filter(distance -> distance >= doors).count();
  }

  /** The fewest doors to each room. */
  private static long[] explore(Input input) {
    Room start = follow(regex(input));
    return Search.breadthFirst(List.of(start), room -> room.neighbours).costs().values().stream()
        .mapToLong(Long::longValue)
        .toArray();
  }

  /**
   * Follows all routes at once, and returns the room where they start. The whole regex is a branch
   * too, which no bracket closes.
   */
  private static Room follow(String regex) {
    Room start = new Room(Point.ORIGIN);
    Map<Point, Room> rooms = new HashMap<>(Map.of(start.at, start));
    Budget budget = new Budget(5_000_000, "the routes spread over too many rooms");
    Collection<Room> reached = List.of(start);
    Deque<Branch> open = new ArrayDeque<>(List.of(new Branch(reached, new HashSet<>())));
    for (int i = 0; i < regex.length(); i++) {
      char symbol = regex.charAt(i);
      budget.spend(reached.size());
      switch (symbol) {
        case '(' -> open.push(new Branch(reached, new HashSet<>()));
        case '|' -> {
          open.element().ends().addAll(reached);
          reached = open.element().starts();
        }
        case ')' -> {
          open.element().ends().addAll(reached);
          reached = open.pop().ends();
        }
        default -> reached = walk(reached, Direction.of(symbol), rooms);
      }
    }
    return start;
  }

  /** Passes a door from each room. Different rooms lead to different rooms, so a list is enough. */
  private static List<Room> walk(
      Collection<Room> from, Direction direction, Map<Point, Room> rooms) {
    List<Room> reached = new ArrayList<>(from.size());
    for (Room room : from) {
      Room next = rooms.computeIfAbsent(room.at.step(direction), Room::new);
      if (!room.neighbours.contains(next)) {
        room.neighbours.add(next);
        next.neighbours.add(room);
      }
      reached.add(next);
    }
    return reached;
  }

  /** The text between the anchors, with its symbols and its brackets checked. */
  private static String regex(Input input) {
    Line regex = input.trimmed().line().fields("^{}$").get(0);
    int depth = 0;
    for (int i = 0; i < regex.length(); i++) {
      switch (regex.charAt(i)) {
        case 'N', 'E', 'S', 'W', '|' -> {}
        case '(' -> depth++;
        case ')' -> depth--;
        default -> throw regex.slice(i, i + 1).expected("a direction, a bracket or \"|\"");
      }
      if (depth < 0) {
        throw regex.slice(i).error("this bracket closes nothing");
      }
    }
    if (depth > 0) {
      throw regex.slice(regex.length()).expected("\")\"");
    }
    return regex.text();
  }
}
