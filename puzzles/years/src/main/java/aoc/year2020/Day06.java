package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * Day 6: Custom Customs.
 *
 * <p>Techniques: sets, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does it matter who in a group gave an answer, or how many did?</i>
 *
 * <p>It does not, so put all of a group's letters into one set, and add up the sizes of the sets.
 * Groups end at an empty line, or at the end of the file. Keep line breaks out of the sets.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which operation on sets keeps only what all of them have?</i>
 *
 * <p>The intersection. Start from the first person's set, not from an empty one, and keep only the
 * letters that each further person has too. An empty last line must not count as a person.
 *
 * <h2>The code</h2>
 *
 * <p>Twenty-six questions fit the bits of an int. The union of a group's answers is then an OR, and
 * their intersection an AND.
 */
@AutoService(Day.class)
public final class Day06 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("wren\nrow\n\nq\n\nfig\ngift\nif\n").part1(10).part2(5));
  }

  @Override
  public Object part1(Input input) {
    return sumOverGroups(input, (a, b) -> a | b);
  }

  @Override
  public Object part2(Input input) {
    return sumOverGroups(input, (a, b) -> a & b);
  }

  private static int sumOverGroups(Input input, IntBinaryOperator combine) {
    return input.trimmed().paragraphs().stream()
        .mapToInt(group -> group.stream().mapToInt(Day06::questions).reduce(combine).orElseThrow())
        .map(Integer::bitCount)
        .sum();
  }

  private static int questions(Line person) {
    int questions = 0;
    for (char letter : person.only(Require.LETTERS).toCharArray()) {
      questions |= 1 << (letter - 'a');
    }
    return questions;
  }
}
