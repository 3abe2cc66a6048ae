package aoc.year2020;

import aoc.api.Answer;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.IntBinaryOperator;

/**
 * Day 6: Custom Customs.
 *
 * <p>Twenty-six questions fit the bits of an int. The union of a group's answers is then an OR, and
 * their intersection an AND.
 */
@AutoService(Solver.class)
public final class Day06 implements Solver {

  @Override
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 6);
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("wren\nrow\n\nq\n\nfig\ngift\nif\n").part1(10).part2(5));
  }

  @Override
  public Answer part1(Input input) {
    return sumOverGroups(input, (a, b) -> a | b);
  }

  @Override
  public Answer part2(Input input) {
    return sumOverGroups(input, (a, b) -> a & b);
  }

  private static Answer sumOverGroups(Input input, IntBinaryOperator combine) {
    return Answer.of(
        input.trimmed().paragraphs().stream()
            .mapToInt(
                group -> group.stream().mapToInt(Day06::questions).reduce(combine).orElseThrow())
            .map(Integer::bitCount)
            .sum());
  }

  private static int questions(Line person) {
    int questions = 0;
    for (char letter : person.only(Letters.LOWER_CASE).toCharArray()) {
      questions |= 1 << (letter - 'a');
    }
    return questions;
  }
}
