package aoc.year2016;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Search;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Day 11: Radioisotope Thermoelectric Generators.
 *
 * <p>Techniques: breadth-first search, A*, symmetry.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What must you write down to describe one moment, and which moments lie one step from
 * it?</i>
 *
 * <p>A state is the elevator's floor and, for each element, a pair: the floor of its generator and
 * the floor of its chip. A breadth-first search that never visits a state twice finds the fewest
 * steps. A move takes one item or two from the elevator's floor, of any kinds, one floor up or
 * down; the elevator never goes empty. Drop the move if any chip then shares a floor with a
 * generator, while its own is elsewhere. With the elements x and y, G for a generator and M for a
 * chip:
 *
 * <pre>{@code
 * floor 2             yM      elevator 1, x (1, 1), y (1, 2)
 * floor 1   xG xM yG
 *
 * take up    xM       safe: chips do not harm each other
 *            yG       safe
 *            xG yG    safe: yM has its own generator, and xM is left with none
 *            xG       fries xM below and yM above
 *            xG xM    fries yM
 *            xM yG    fries xM
 * }</pre>
 *
 * <p>Check the floor that you leave as well as the one that you reach. A chip that is with its own
 * generator is safe, but that generator still fries other chips.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>If two elements swapped their names, would the rest of the task be any different?</i>
 *
 * <p>It would not, so forget the names: sort the pairs before you look a state up among those seen.
 *
 * <pre>{@code
 * x (1, 1)  y (3, 2)  z (1, 1)
 * x (3, 2)  y (1, 1)  z (1, 1)      all three are  (1, 1) (1, 1) (3, 2)
 * x (1, 1)  y (1, 1)  z (3, 2)
 * }</pre>
 *
 * <p>This use of symmetry shrinks millions of states to tens of thousands, and the same search ends
 * in a moment. Keep each generator with its chip while sorting, and keep the elevator in the state.
 * The new items are two more pairs (1, 1).
 *
 * <h2>The code</h2>
 *
 * <p>The search here is A*: it prefers states by the steps so far plus the least that must remain.
 * That least is what it would take if nothing could be fried, and it is so near the truth that few
 * states are looked at. A state is a {@link Facility}, which counts the pairs of each kind, so
 * nothing needs sorting. {@link Day11Plain} searches breadth first, over sorted lists of pairs.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  static final int FLOORS = 4;

  /** With the two of part 2, they still fit a count of a {@link Facility}. */
  private static final int MOST_ELEMENTS = 12;

  private static final List<String> ORDINALS = List.of("first", "second", "third", "fourth");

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

  private static long fewestSteps(List<Pair> pairs) {
    Budget budget = new Budget(200_000, "the items can be arranged in too many ways");
    Search.Moves<Facility> moves =
        (facility, move) -> {
          budget.spend(1);
          facility.moves(move);
        };
    return Search.aStar(Facility.of(pairs), moves, Facility::leastStepsLeft, Facility::isDone)
        .orElseThrow(Day11::stuck);
  }

  /** The floors, from 0, of one element's generator and chip. */
  record Pair(int generator, int chip) implements Comparable<Pair> {
    @Override
    public int compareTo(Pair other) {
      return generator == other.generator ? chip - other.chip : generator - other.generator;
    }
  }

  static BadInputException stuck() {
    return new BadInputException("the items cannot all be brought to the fourth floor");
  }

  /** The extra pairs are on the first floor. */
  static List<Pair> parse(Input input, int extraPairs) {
    List<Pair> pairs = pairs(input.trimmed().lines(FLOORS));
    if (pairs.size() > MOST_ELEMENTS) {
      throw new DeclinedException("it moves at most " + MOST_ELEMENTS + " elements");
    }
    pairs.addAll(Collections.nCopies(extraPairs, new Pair(0, 0)));
    if (!Facility.of(pairs).isSafe()) {
      throw new BadInputException("a microchip is fried where it starts");
    }
    return pairs;
  }

  private static List<Pair> pairs(List<Line> floors) {
    Map<String, Integer> generators = new TreeMap<>();
    Map<String, Integer> chips = new TreeMap<>();
    for (int floor = 0; floor < FLOORS; floor++) {
      String sentence = "The " + ORDINALS.get(floor) + " floor contains {}.";
      for (Line item : items(floors.get(floor).fields(sentence).get(0))) {
        boolean isChip = item.text().endsWith("microchip");
        String article = item.startsWith("an ") ? "an" : "a";
        String kind = isChip ? " {}-compatible microchip" : " {} generator";
        String element = item.fields(article + kind).get(0).only(Require.LETTERS);
        if ((isChip ? chips : generators).put(element, floor) != null) {
          throw item.error("this item is listed twice");
        }
      }
    }
    if (!generators.keySet().equals(chips.keySet())) {
      throw new BadInputException("expected a generator and a microchip of each element");
    }
    List<Pair> pairs = new ArrayList<>();
    generators.forEach(
        (element, floor) -> pairs.add(new Pair(floor, requireNonNull(chips.get(element)))));
    return pairs;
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
