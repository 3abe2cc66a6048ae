package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Day 19: Linen Layout.
 *
 * <p>Techniques: dynamic programming, strings.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>After one towel is laid, what problem is left?</i>
 *
 * <p>The same, for the rest of the design. Try every towel that matches the beginning, since the
 * longest may be a dead end. Remember the outcome for each rest, or impossible designs take for
 * ever.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What if you add, where you stopped at the first success?</i>
 *
 * <p>The ways to make a design from some stripe on are the sum, over the towels that match there,
 * of the ways from that towel's end; the empty rest has one way. Fill that table from the back, in
 * 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>A trie, which is a tree with a branch for each next colour, finds all the matching towels in
 * one walk.
 */
@AutoService(Day.class)
public final class Day19 extends Day {
  private static final String COLOURS = "wubrg";

  private static final class Trie {
    final @Nullable Trie[] next = new Trie[COLOURS.length()];
    boolean endsTowel;
  }

  private final Function<Input, long[]> arrangements = shared(Day19::arrangements);

  @Override
  public List<Example> examples() {
    // www is w w w, w ww or ww w. ugw has one way, and gu has none.
    return List.of(Example.of("w, ww, ug\n\nwww\nugw\ngu\n").part1(2).part2(4));
  }

  @Override
  public Object part1(Input input) {
    return Arrays.stream(arrangements.apply(input)).filter(ways -> ways > 0).count();
  }

  @Override
  public Object part2(Input input) {
    return Arrays.stream(arrangements.apply(input)).reduce(0, Math::addExact);
  }

  private static long[] arrangements(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    Trie towels = new Trie();
    for (Line line : sections.get(0)) {
      line.split(", ").forEach(towel -> add(towels, stripes(towel)));
    }
    return sections.get(1).stream().mapToLong(design -> ways(towels, stripes(design))).toArray();
  }

  private static void add(Trie towels, int[] stripes) {
    Trie node = towels;
    for (int colour : stripes) {
      Trie child = node.next[colour];
      if (child == null) {
        child = new Trie();
        node.next[colour] = child;
      }
      node = child;
    }
    node.endsTowel = true;
  }

  private static long ways(Trie towels, int[] design) {
    long[] waysFrom = new long[design.length + 1];
    waysFrom[design.length] = 1;
    for (int start = design.length - 1; start >= 0; start--) {
      Trie node = towels;
      for (int end = start; node != null && end < design.length; end++) {
        node = node.next[design[end]];
        if (node != null && node.endsTowel) {
          waysFrom[start] = Math.addExact(waysFrom[start], waysFrom[end + 1]);
        }
      }
    }
    return waysFrom[0];
  }

  private static int[] stripes(Line line) {
    String text = line.only(COLOURS);
    int[] stripes = new int[text.length()];
    Arrays.setAll(stripes, i -> COLOURS.indexOf(text.charAt(i)));
    return stripes;
  }
}
