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
