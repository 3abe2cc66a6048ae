package aoc.year2024;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * Day 23: LAN Party.
 *
 * <p>Techniques: graphs, backtracking.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Given one link, which computers complete a triangle?</i>
 *
 * <p>Those that both its ends are linked to. Keep a set of neighbours for each computer, and count
 * only triples whose names are in order, so that each is met once. The letter must begin a name,
 * and not merely be in it.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Who can still join a group in which all are linked?</i>
 *
 * <p>Such a group is a clique, and its candidates are the computers linked to every member. Add one
 * candidate, keep only its neighbours among the later candidates, and recurse. Drop a clique when
 * even all its candidates could not make it the largest. The Bron-Kerbosch algorithm refines this,
 * but with so few links you do not need it.
 *
 * <h2>The code</h2>
 *
 * <p>That is exact for any network; a dense one is refused once it has taken too long.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  private static final int LETTERS = 26;

  /** Computers are numbered by name, aa as 0. Each has its links to later names only. */
  private final boolean[][] linked = new boolean[LETTERS * LETTERS][LETTERS * LETTERS];

  private final Budget budget = new Budget(200_000_000, "the network is too dense to search");
  private List<Integer> largest = List.of();
  private boolean tied;

  @Override
  public List<Example> examples() {
    // Four computers are all linked, and 3 of their 4 triples hold tz. One more triple holds ta.
    return List.of(
        Example.of("ab-cd\nab-ef\ntz-ab\ncd-ef\ncd-tz\nef-tz\nta-ab\ncd-ta\nta-xy\n")
            .part1(4)
            .part2("ab,cd,ef,tz"));
  }

  @Override
  public Object part1(Input input) {
    int[] all = connect(input);
    int triples = 0;
    for (int first : all) {
      int[] later = linkedTo(first, all);
      for (int second : later) {
        for (int third : later) {
          if (linked[second][third]
              && (startsWithT(first) || startsWithT(second) || startsWithT(third))) {
            triples++;
          }
        }
      }
    }
    return triples;
  }

  @Override
  public Object part2(Input input) {
    grow(new ArrayList<>(), connect(input));
    if (tied || largest.isEmpty()) {
      throw new BadInputException("no one group of connected computers is the largest");
    }
    return largest.stream().map(Day23::name).collect(joining(","));
  }

  private void grow(List<Integer> clique, int[] candidates) {
    if (clique.size() >= largest.size()) {
      tied = clique.size() == largest.size();
      largest = List.copyOf(clique);
    }
    for (int i = 0;
        i < candidates.length && clique.size() + candidates.length - i >= largest.size();
        i++) {
      budget.spend(candidates.length + 10L);
      clique.add(candidates[i]);
      grow(clique, linkedTo(candidates[i], candidates));
      clique.remove(clique.size() - 1);
    }
  }

  private int[] linkedTo(int computer, int[] candidates) {
    int[] found = new int[candidates.length];
    int count = 0;
    for (int candidate : candidates) {
      if (linked[computer][candidate]) {
        found[count++] = candidate;
      }
    }
    return Arrays.copyOf(found, count);
  }

  /** Notes the links, and gives the computers in order. */
  private int[] connect(Input input) {
    BitSet computers = new BitSet();
    for (Line line : input.trimmed().lines()) {
      List<Line> names = line.fields("{}-{}");
      int one = number(names.get(0));
      int other = number(names.get(1));
      if (one == other) {
        throw line.expected("two different computers");
      }
      linked[Math.min(one, other)][Math.max(one, other)] = true;
      computers.set(one);
      computers.set(other);
    }
    return computers.stream().toArray();
  }

  private static int number(Line name) {
    if (name.only("abcdefghijklmnopqrstuvwxyz").length() != 2) {
      throw name.expected("a name of two letters");
    }
    return (name.charAt(0) - 'a') * LETTERS + name.charAt(1) - 'a';
  }

  private static String name(int computer) {
    return Character.toString('a' + computer / LETTERS)
        + Character.toString('a' + computer % LETTERS);
  }

  private static boolean startsWithT(int computer) {
    return computer / LETTERS == 't' - 'a';
  }
}
