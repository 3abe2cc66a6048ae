package aoc.year2016;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Search;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 11: Radioisotope Thermoelectric Generators.
 *
 * <p>The elements' names do not matter, so a state is the elevator's floor and a sorted list of
 * pairs, each the floors of a generator and its chip. The search is A*: it prefers states by the
 * steps so far plus the least that must remain. That least is what it would take if nothing could
 * be fried, and it is so near the truth that few states are looked at.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  static final int FLOORS = 4;
  private static final int MOST_ELEMENTS = 12;
  private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

  /** Item 2i is a generator, and item 2i + 1 is its chip. Floors count from 0. */
  record State(int elevator, List<Integer> floors) {
    static State sorted(int elevator, int[] floors) {
      int[] pairs = new int[floors.length / 2];
      Arrays.setAll(pairs, i -> floors[2 * i] * FLOORS + floors[2 * i + 1]);
      Arrays.sort(pairs);
      List<Integer> sorted = new ArrayList<>(floors.length);
      for (int pair : pairs) {
        sorted.add(pair / FLOORS);
        sorted.add(pair % FLOORS);
      }
      return new State(elevator, sorted);
    }

    boolean isDone() {
      return Collections.frequency(floors, FLOORS - 1) == floors.size();
    }

    /** Every safe move of one item or two, to the floor above or below. */
    List<State> moves() {
      List<State> moves = new ArrayList<>();
      int[] items = floors.stream().mapToInt(floor -> floor).toArray();
      int[] here =
          IntStream.range(0, items.length).filter(item -> items[item] == elevator).toArray();
      for (int to = elevator == 0 ? 1 : elevator - 1;
          to <= Math.min(elevator + 1, FLOORS - 1);
          to += 2) {
        for (int i = 0; i < here.length; i++) {
          for (int j = i; j < here.length; j++) {
            int[] moved = items.clone();
            moved[here[i]] = to;
            moved[here[j]] = to;
            if (isSafe(moved)) {
              moves.add(sorted(to, moved));
            }
          }
        }
      }
      return moves;
    }

    /**
     * Counts the crossings of each ceiling. A trip down and up takes at best one more item across,
     * but with the elevator below, the first trip takes two.
     */
    int leastStepsLeft() {
      int steps = 0;
      int below = 0;
      for (int floor = 0; floor < FLOORS - 1; floor++) {
        below += Collections.frequency(floors, floor);
        steps += elevator > floor ? 2 * below : Math.max(1, 2 * below - 3);
      }
      return steps;
    }
  }

  @Override
  public List<Example> examples() {
    // The two ride up together. In part 2, 6 items take 9 trips across each of 3 ceilings.
    return List.of(
        Example.of(
                """
      The first floor contains a neon generator and a neon-compatible microchip.
      The second floor contains nothing relevant.
      The third floor contains nothing relevant.
      The fourth floor contains nothing relevant.
      """)
            .part1(3)
            .part2(27));
  }

  @Override
  public Object part1(Input input) {
    return fewestSteps(parse(input, 0));
  }

  @Override
  public Object part2(Input input) {
    return fewestSteps(parse(input, 2));
  }

  /** A* is Dijkstra's algorithm, when a move also costs the change in the estimate. */
  private static long fewestSteps(State start) {
    Budget budget = new Budget(200_000, "the items can be arranged in too many ways");
    return start.isDone()
        ? 0
        : start.leastStepsLeft()
            + Search.<State>cheapest(
                    List.of(start),
                    (state, move) -> {
                      budget.spend(1);
                      int estimate = state.leastStepsLeft();
                      state
                          .moves()
                          .forEach(
                              next -> move.accept(next, 1L + next.leastStepsLeft() - estimate));
                    })
                .costTo(State::isDone)
                .orElseThrow(Day11::stuck);
  }

  private static boolean isSafe(int[] floors) {
    int irradiated = 0;
    int exposed = 0;
    for (int generator = 0; generator < floors.length; generator += 2) {
      irradiated |= 1 << floors[generator];
      exposed |= floors[generator + 1] == floors[generator] ? 0 : 1 << floors[generator + 1];
    }
    return (irradiated & exposed) == 0;
  }

  static BadInputException stuck() {
    return new BadInputException("the items cannot all be brought to the fourth floor");
  }

  /** The extra pairs are on the first floor. */
  static State parse(Input input, int extraPairs) {
    Map<String, Integer> generators = new TreeMap<>();
    Map<String, Integer> chips = new TreeMap<>();
    List<Line> lines = input.trimmed().lines(FLOORS);
    for (int floor = 0; floor < FLOORS; floor++) {
      for (Line item :
          items(
              lines
                  .get(floor)
                  .fields("The " + ORDINALS.get(floor) + " floor contains {}.")
                  .get(0))) {
        boolean isChip = item.text().endsWith("microchip");
        Line element =
            item.fields(
                    (item.startsWith("an ") ? "an" : "a")
                        + (isChip ? " {}-compatible microchip" : " {} generator"))
                .get(0);
        if ((isChip ? chips : generators).put(element.only("abcdefghijklmnopqrstuvwxyz"), floor)
            != null) {
          throw item.error("this item is listed twice");
        }
      }
    }
    if (!generators.keySet().equals(chips.keySet())) {
      throw new BadInputException("expected a generator and a microchip of each element");
    }
    if (chips.size() > MOST_ELEMENTS) {
      throw new DeclinedException("it moves at most " + MOST_ELEMENTS + " elements");
    }
    int[] floors =
        generators.keySet().stream()
            .flatMap(element -> Stream.of(generators.get(element), chips.get(element)))
            .mapToInt(floor -> floor)
            .toArray();
    floors = Arrays.copyOf(floors, floors.length + 2 * extraPairs);
    if (!isSafe(floors)) {
      throw new BadInputException("a microchip is fried where it starts");
    }
    return State.sorted(0, floors);
  }

  private static List<Line> items(Line list) {
    return list.text().equals("nothing relevant")
        ? List.of()
        : list.split(", ").stream()
            .map(part -> part.startsWith("and ") ? part.slice("and ".length()) : part)
            .flatMap(part -> part.split(" and ").stream())
            .toList();
  }
}
