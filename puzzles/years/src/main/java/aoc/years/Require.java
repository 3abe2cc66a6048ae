package aoc.years;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import java.util.Collection;
import java.util.List;
import java.util.function.ToLongFunction;

/** Checks that the parsers of many days share. */
public final class Require {
  public static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";

  public static final String CAPITALS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

  private Require() {}

  /** The item with the highest score, which no other may share. The noun names it in the error. */
  public static <T> T best(Collection<T> items, ToLongFunction<T> score, String noun) {
    long highest = items.stream().mapToLong(score).max().orElse(0);
    List<T> leaders = items.stream().filter(item -> score.applyAsLong(item) == highest).toList();
    if (leaders.size() != 1) {
      throw new BadInputException("expected one " + noun + ", but found " + leaders.size());
    }
    return leaders.get(0);
  }

  /** The trimmed lines of an input, which must not be empty. */
  public static List<Line> lines(Input input) {
    List<Line> lines = input.trimmed().lines();
    if (lines.isEmpty()) {
      throw new BadInputException("the input is empty");
    }
    return lines;
  }

  /** The index among the choices of a word, which must be one of them. */
  public static int oneOf(Line word, List<String> choices) {
    int index = choices.indexOf(word.text());
    if (index < 0) {
      throw word.expected("one of " + String.join(", ", choices));
    }
    return index;
  }
}
