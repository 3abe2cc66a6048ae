package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;

/**
 * Day 5: Alchemical Reduction.
 *
 * <p>Units are pushed onto a stack, and each reacts with the top if it can. The order of reactions
 * does not matter, so part 2 starts from the polymer that part 1 leaves.
 */
@AutoService(Day.class)
public final class Day05 extends Day {

  /** The bit in which a letter differs from its capital. */
  private static final int POLARITY = 'a' - 'A';

  @Override
  public List<Example> examples() {
    // qQ goes at once. Without z, the rest collapses to k.
    return List.of(Example.of("xyzqQYXk\n").part1(6).part2(1));
  }

  @Override
  public Object part1(Input input) {
    return reacted(polymer(input), ' ').length;
  }

  @Override
  public Object part2(Input input) {
    char[] polymer = reacted(polymer(input), ' ');
    return Require.LETTERS.chars().map(type -> reacted(polymer, type).length).min();
  }

  private static char[] reacted(char[] polymer, int removedType) {
    char[] stack = new char[polymer.length];
    int size = 0;
    for (char unit : polymer) {
      if (size > 0 && (stack[size - 1] ^ unit) == POLARITY) {
        size--;
      } else if ((unit | POLARITY) != removedType) {
        stack[size++] = unit;
      }
    }
    return Arrays.copyOf(stack, size);
  }

  private static char[] polymer(Input input) {
    return input.trimmed().line().only(Require.LETTERS + Require.CAPITALS).toCharArray();
  }
}
