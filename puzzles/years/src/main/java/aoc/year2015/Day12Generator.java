package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * One line of JSON without spaces: an object of arrays, in which numbers, words, arrays and objects
 * nest. The word "red" turns up in arrays and objects alike, before and after the numbers, but is
 * no part of any key or other word.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final List<String> KEYS = List.of("abcdefghij".split(""));
  private static final int DEEPEST = 7;

  /** The chance of going deeper, which gives real inputs' 700 or so arrays and objects. */
  private static final double NESTING = 0.27;

  @Override
  public String generate(Choices choices) {
    List<String> words =
        choices.list(
            6,
            () ->
                choices.until(
                    () -> Names.label(choices, Names.LOWER, 4, 6), word -> !word.contains("red")));
    words.add(0, "red");
    return object(
        choices,
        Math.min(KEYS.size(), choices.side(1, 6)),
        () -> array(choices, choices.side(1, 30), () -> value(choices, words, 2)));
  }

  /** A value that has so many arrays and objects round it. */
  private static String value(Choices choices, List<String> words, int depth) {
    if (depth < DEEPEST && choices.chance(NESTING)) {
      Supplier<String> inner = () -> value(choices, words, depth + 1);
      return choices.chance(0.5)
          ? object(choices, choices.between(1, KEYS.size()), inner)
          : array(choices, choices.between(1, 10), inner);
    }
    return choices.chance(0.5) ? '"' + choices.pick(words) + '"' : "" + choices.between(-49, 199);
  }

  private static String array(Choices choices, int length, Supplier<String> value) {
    return "[" + String.join(",", choices.list(length, value)) + "]";
  }

  private static String object(Choices choices, int size, Supplier<String> value) {
    List<String> unused = new ArrayList<>(KEYS);
    Supplier<String> member =
        () -> '"' + unused.remove(choices.between(0, unused.size() - 1)) + "\":" + value.get();
    return "{" + String.join(",", choices.list(size, member)) + "}";
  }
}
