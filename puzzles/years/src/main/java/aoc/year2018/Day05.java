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
 * <p>Techniques: stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>When a pair vanishes, which two units are the only ones that can newly react?</i>
 *
 * <p>Only the two on either side of the gap can. So read the units once, and keep the survivors on
 * a stack: a new unit either destroys the top one or is pushed onto it. Two equal letters of the
 * same case do not react, and the line's end is no unit.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does it matter in which order the reactions happen?</i>
 *
 * <p>It does not, so you can react the polymer once and start every trial from that much shorter
 * result. For each of the 26 letters, drop both its cases, react what is left, and keep the least
 * length.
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
