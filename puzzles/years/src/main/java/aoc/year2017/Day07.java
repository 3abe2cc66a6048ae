package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Day 7: Recursive Circus.
 *
 * <p>Techniques: trees, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What is true of every program but the bottom one?</i>
 *
 * <p>Some other program holds it. So collect all the names on the left of the lines, take away all
 * that appear after an arrow, and one is left.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Many discs may be out of balance. Which of them is nearest to the cause?</i>
 *
 * <p>A wrong weight unbalances the discs below it, so the culprit stands on the highest unbalanced
 * disc. Work out each program's total, which is its weight plus the totals of those that it holds.
 * From the bottom, keep moving to the one whose total differs from its neighbours', until that
 * one's own disc is level. The answer is its own weight, corrected by the difference, and not its
 * total.
 *
 * <h2>The code</h2>
 *
 * <p>A disc of two has no odd one out. So each suspect is given the weight that levels it with a
 * neighbour, and kept if the whole tower then balances.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  private static final class Program {
    final Line name;
    final List<Program> held = new ArrayList<>();
    long weight;

    /** Its weight with all that it holds. */
    long total;

    Program(Line name, long weight) {
      this.name = name;
      this.weight = weight;
    }

    boolean isBalanced() {
      return held.stream().allMatch(each -> each.total == held.get(0).total);
    }
  }

  @Override
  public List<Example> examples() {
    // On the base stand 9, 9 and 4 + 3 + 3.
    return List.of(
        Example.of(
                "ash (9)\nfir (4) -> oak, yew\noak (3)\nbase (5) -> ash, fir, elm\nyew (3)\nelm (9)\n")
            .part1("base")
            .part2(3));
  }

  @Override
  public Object part1(Input input) {
    return bottomUp(input).get(0).name.text();
  }

  @Override
  public Object part2(Input input) {
    List<Program> tower = bottomUp(input);
    Program disc =
        highestUnbalanced(tower)
            .orElseThrow(() -> new BadInputException("the tower is already balanced"));
    Map<Program, Long> changes = new LinkedHashMap<>();
    for (int i = 0; i < disc.held.size(); i++) {
      Program suspect = disc.held.get(i);
      long change = disc.held.get((i + 1) % disc.held.size()).total - suspect.total;
      changes.put(suspect, change);
      // A disc with one program is always balanced, so that program is a suspect too.
      while (suspect.held.size() == 1) {
        suspect = suspect.held.get(0);
        changes.put(suspect, change);
      }
    }
    Budget budget = new Budget(10_000_000, "the tower has too many suspects");
    Set<Long> cures = new HashSet<>();
    changes.forEach(
        (suspect, change) -> {
          budget.spend(tower.size());
          suspect.weight += change;
          if (suspect.weight >= 0 && highestUnbalanced(tower).isEmpty()) {
            cures.add(suspect.weight);
          }
          suspect.weight -= change;
        });
    if (cures.size() != 1) {
      throw new BadInputException(
          "expected one new weight that balances the tower, but found " + cures.size());
    }
    return cures.iterator().next();
  }

  /** Weighs the tower from the top, and finds the first disc that is not balanced. */
  private static Optional<Program> highestUnbalanced(List<Program> bottomUp) {
    Program found = null;
    for (int i = bottomUp.size() - 1; i >= 0; i--) {
      Program program = bottomUp.get(i);
      program.total = program.weight;
      program.held.forEach(each -> program.total += each.total);
      if (found == null && !program.isBalanced()) {
        found = program;
      }
    }
    return Optional.ofNullable(found);
  }

  /** The programs, each before those that it holds. */
  private static List<Program> bottomUp(Input input) {
    Map<String, Program> programs = new LinkedHashMap<>();
    Map<Program, List<Line>> heldNames = new LinkedHashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields(line.contains("->") ? "{} ({}) -> {}" : "{} ({})");
      Program program = new Program(fields.get(0), fields.get(1).toInt(0, Integer.MAX_VALUE));
      if (programs.put(program.name.only(Require.LETTERS), program) != null) {
        throw program.name.expected("a new name");
      }
      if (fields.size() > 2) {
        heldNames.put(program, fields.get(2).split(", "));
      }
    }
    // Whatever is held leaves the map, so only the bottom stays.
    heldNames.forEach(
        (holder, names) -> {
          for (Line name : names) {
            Program held = programs.remove(name.text());
            if (held == null) {
              throw name.expected("a listed program that no other holds");
            }
            holder.held.add(held);
          }
        });
    List<Program> tower = new ArrayList<>(programs.values());
    for (int i = 0; i < tower.size(); i++) {
      tower.addAll(tower.get(i).held);
    }
    if (programs.size() != 1 || !new HashSet<>(tower).containsAll(heldNames.keySet())) {
      throw new BadInputException("the programs do not form one tower");
    }
    return tower;
  }
}
