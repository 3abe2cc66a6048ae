package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 15: Lens Library.
 *
 * <p>Techniques: hashing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is there a character in your input that you cannot see?</i>
 *
 * <p>The line break at its end is no part of the last step. Strip it, split at the commas, and hash
 * each step from a fresh zero.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which well-known data structure is being described?</i>
 *
 * <p>A hash map whose buckets keep the order of insertion. Give each box a list, and hash only the
 * label, which can have any length. A lens that replaces another keeps its place, and removing one
 * that is not there does nothing.
 *
 * <h2>The code</h2>
 *
 * <p>One {@code LinkedHashMap} can hold all the lenses, since those of any one box keep their order
 * within it.
 */
@AutoService(Day.class)
public final class Day15 extends Day {
  private static final int BOXES = 256;
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

  @Override
  public List<Example> examples() {
    return List.of(Example.of("a=3,b=5,ip=4,a-,b=7,a=2\n").part1(739).part2(2_145));
  }

  @Override
  public Object part1(Input input) {
    return steps(input).stream().mapToLong(step -> hash(step.only(LETTERS + "=-0123456789"))).sum();
  }

  @Override
  public Object part2(Input input) {
    Map<String, Integer> lenses = new LinkedHashMap<>();
    for (Line step : steps(input)) {
      if (step.text().endsWith("-")) {
        lenses.remove(step.slice(0, step.length() - 1).only(LETTERS));
      } else {
        List<Line> fields = step.fields("{}={}");
        lenses.put(fields.get(0).only(LETTERS), fields.get(1).toInt(1, 9));
      }
    }
    long[] slotsUsed = new long[BOXES];
    long power = 0;
    for (Map.Entry<String, Integer> lens : lenses.entrySet()) {
      int box = hash(lens.getKey());
      slotsUsed[box]++;
      power += (box + 1) * slotsUsed[box] * lens.getValue();
    }
    return power;
  }

  private static int hash(String text) {
    int hash = 0;
    for (int i = 0; i < text.length(); i++) {
      hash = (hash + text.charAt(i)) * 17 % BOXES;
    }
    return hash;
  }

  /** Line breaks mean nothing. If there are any, errors count columns as if there were none. */
  private static List<Line> steps(Input input) {
    Input sequence = input.trimmed();
    return (sequence.lines().size() > 1 ? Input.of(String.join("", sequence.strings())) : sequence)
        .line()
        .split(",");
  }
}
