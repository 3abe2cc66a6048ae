package aoc.year2021;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 14: Extended Polymerization.
 *
 * <p>Techniques: counting, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does an element that was just inserted form new pairs in the same step?</i>
 *
 * <p>It does not. Build a new text in each step: for every pair of the old one, write its first
 * element and then the insertion, and add the last element at the end. Then count the letters.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does it matter where in the polymer a pair stands?</i>
 *
 * <p>It does not, so keep only how many there are of each pair, in 64 bits. If XY gets a Z, every
 * XY becomes an XZ and a ZY in the next step's counts, and adds one Z. Count the elements as they
 * are inserted, because adding up the pairs would count all but the two ends twice.
 *
 * <h2>The code</h2>
 *
 * <p>A pair without a rule stays as it is.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  static final Parameter STEPS = Parameter.of("steps", 10, "the rounds of insertion").inPart2(40);
  private static final String ELEMENTS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private record Pair(char left, char right) {}

  @Override
  public List<Example> examples() {
    // Only As are inserted, so n steps give 2^n of them, and one B.
    return List.of(
        Example.of("AB\n\nAA -> A\nAB -> A\nBA -> A\nBB -> A\n").part1(1023).part2((1L << 40) - 1));
  }

  @Override
  public Object part1(Input input) {
    return spread(input);
  }

  @Override
  public Object part2(Input input) {
    return spread(input);
  }

  private static long spread(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    String template = sections.get(0).get(0).only(ELEMENTS);
    if (sections.get(0).size() > 1) {
      throw sections.get(0).get(1).expected("an empty line");
    }
    Map<Pair, Character> rules = rules(sections.get(1));
    Counter<Character> elements = Counter.ofChars(template);
    Counter<Pair> pairs = new Counter<>();
    for (int i = 1; i < template.length(); i++) {
      pairs.add(new Pair(template.charAt(i - 1), template.charAt(i)), 1);
    }
    for (int steps = input.getInt(STEPS, 0, 1000); steps > 0; steps--) {
      Counter<Pair> next = new Counter<>();
      pairs
          .asMap()
          .forEach(
              (pair, count) -> {
                Character inserted = rules.get(pair);
                if (inserted == null) {
                  next.add(pair, count);
                } else {
                  next.add(new Pair(pair.left(), inserted), count);
                  next.add(new Pair(inserted, pair.right()), count);
                  elements.add(inserted, count);
                }
              });
      pairs = next;
    }
    return Collections.max(elements.asMap().values()) - Collections.min(elements.asMap().values());
  }

  private static Map<Pair, Character> rules(List<Line> lines) {
    Map<Pair, Character> rules = new HashMap<>();
    for (Line line : lines) {
      List<Line> sides = line.fields("{} -> {}");
      String pair = sides.get(0).only(ELEMENTS);
      String inserted = sides.get(1).only(ELEMENTS);
      if (pair.length() != 2 || inserted.length() != 1) {
        throw line.expected("a rule such as AB -> C");
      }
      if (rules.put(new Pair(pair.charAt(0), pair.charAt(1)), inserted.charAt(0)) != null) {
        throw line.error(pair + " already has a rule");
      }
    }
    return rules;
  }
}
