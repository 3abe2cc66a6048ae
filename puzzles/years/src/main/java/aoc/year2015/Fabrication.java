package aoc.year2015;

import aoc.toolkit.DeclinedException;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Parses the medicine of day 19 with a chart. For each stretch of the medicine, the chart holds the
 * atoms that can grow into it, and the fewest steps that each takes. Here the rules are {@code e =>
 * KL} and {@code K => KK}:
 *
 * <pre>{@code
 * K       K       L
 * |-K 0-| |-K 0-| |-L 0-|     each atom is itself, in no steps
 *         |-----e 1-----|     K and L join
 * |-----K 1-----|             K and K join
 * |---------e 2---------|     that K and L join: 1 + 0 steps, and 1 for the rule
 * }</pre>
 *
 * <p>Rules are first split so that each joins two symbols: X => ABC becomes [AB] => A B for no
 * step, and X => [AB] C for one. Stretches are filled from the last start to the first, and short
 * before long, so a symbol that is found can at once be joined with all that follows it. Symbols
 * are numbers so that the stretches under way fit one array, which is 1.8 times as fast as maps.
 */
final class Fabrication {
  private static final Pattern ATOM = Pattern.compile("[A-Z][a-z]*|.");
  private static final int NEVER = Integer.MAX_VALUE;
  private static final int NOTHING = -1;

  /** What a symbol makes when another, or {@code NOTHING}, follows it. */
  private record Rule(int follower, int result, int steps) {}

  /** A stretch that some symbol grows into, by its end. */
  private record Stretch(int end, int steps) {}

  /** Atoms, and the starts of replacements, are numbered as symbols. */
  private final Map<List<String>, Integer> symbols = new HashMap<>();

  private final List<List<Rule>> rulesByFirst = new ArrayList<>();
  private final int[] medicine;
  private final int electron;
  private final Budget budget =
      new Budget(200_000_000, "the medicine can be made in too many ways");

  /** By start and then by symbol. */
  private final List<Map<Integer, List<Stretch>>> chart = new ArrayList<>();

  Fabrication(Day19.Plant plant) {
    electron = symbol(List.of(Day19.ELECTRON));
    medicine = atoms(plant.medicine()).stream().mapToInt(atom -> symbol(List.of(atom))).toArray();
    requireWholeAtoms(plant);
    for (Day19.Replacement replacement : plant.replacements()) {
      addRule(atoms(replacement.to()), symbol(List.of(replacement.from())), 1);
    }
  }

  OptionalInt fewestSteps() {
    for (int start = 0; start <= medicine.length; start++) {
      chart.add(new HashMap<>());
    }
    int[][] steps = new int[medicine.length + 1][symbols.size()];
    Arrays.stream(steps).forEach(row -> Arrays.fill(row, NEVER));
    for (int start = medicine.length - 1; start >= 0; start--) {
      fill(start, steps);
    }
    return stretches(0, electron).stream()
        .filter(stretch -> stretch.end() == medicine.length)
        .mapToInt(Stretch::steps)
        .min();
  }

  /** Finds the stretches from one start. The steps, by end and symbol, are left clear again. */
  private void fill(int start, int[][] steps) {
    BitSet ends = new BitSet();
    ends.set(start + 1);
    steps[start + 1][medicine[start]] = 0;
    for (int end = start + 1; end >= 0; end = ends.nextSetBit(end + 1)) {
      int[] found = steps[end];
      budget.spend(found.length);
      for (int symbol = 0; symbol < found.length; symbol++) {
        if (found[symbol] != NEVER) {
          applyRulesWithoutFollower(symbol, found);
        }
      }
      for (int symbol = 0; symbol < found.length; symbol++) {
        if (found[symbol] != NEVER) {
          chart
              .get(start)
              .computeIfAbsent(symbol, key -> new ArrayList<>())
              .add(new Stretch(end, found[symbol]));
          join(symbol, end, steps, ends);
          found[symbol] = NEVER;
        }
      }
    }
  }

  private void applyRulesWithoutFollower(int symbol, int[] found) {
    for (Rule rule : rulesByFirst.get(symbol)) {
      if (rule.follower() == NOTHING && found[symbol] + rule.steps() < found[rule.result()]) {
        found[rule.result()] = found[symbol] + rule.steps();
        applyRulesWithoutFollower(rule.result(), found);
      }
    }
  }

  private void join(int symbol, int end, int[][] steps, BitSet ends) {
    for (Rule rule : rulesByFirst.get(symbol)) {
      List<Stretch> followers = stretches(end, rule.follower());
      budget.spend(1L + followers.size());
      for (Stretch next : followers) {
        int[] joined = steps[next.end()];
        joined[rule.result()] =
            Math.min(joined[rule.result()], steps[end][symbol] + next.steps() + rule.steps());
        ends.set(next.end());
      }
    }
  }

  private List<Stretch> stretches(int start, int symbol) {
    return chart.get(start).getOrDefault(symbol, List.of());
  }

  private void addRule(List<String> atoms, int result, int steps) {
    int last = symbol(atoms.subList(atoms.size() - 1, atoms.size()));
    if (atoms.size() == 1) {
      rulesByFirst.get(last).add(new Rule(NOTHING, result, steps));
    } else {
      int first = symbol(atoms.subList(0, atoms.size() - 1));
      rulesByFirst.get(first).add(new Rule(last, result, steps));
    }
  }

  private int symbol(List<String> atoms) {
    Integer symbol = symbols.get(atoms);
    if (symbol == null) {
      symbol = symbols.size();
      symbols.put(atoms, symbol);
      rulesByFirst.add(new ArrayList<>());
      if (atoms.size() > 1) {
        addRule(atoms, symbol, 0);
      }
    }
    return symbol;
  }

  /** Replacements work on letters, so C must not be replaceable if Ca occurs, for one. */
  private static void requireWholeAtoms(Day19.Plant plant) {
    Set<String> atoms = new HashSet<>(atoms(plant.medicine()));
    plant.replacements().forEach(each -> atoms.addAll(atoms(each.to())));
    for (Day19.Replacement each : plant.replacements()) {
      if (atoms(each.from()).size() > 1
          || Character.isLowerCase(each.to().charAt(0))
          || atoms.stream()
              .anyMatch(atom -> atom.contains(each.from()) && !atom.equals(each.from()))) {
        throw new DeclinedException(
            "it needs replacements of one whole atom by whole atoms, unlike "
                + each.from()
                + " => "
                + each.to());
      }
    }
  }

  private static List<String> atoms(String molecule) {
    return ATOM.matcher(molecule).results().map(MatchResult::group).toList();
  }
}
