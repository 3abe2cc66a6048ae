package aoc.api;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * A small input with known answers. Immutable.
 *
 * <pre>{@code
 * Example.of("1\n2\n3\n").with(PREAMBLE, 2).part1(3).part2("abc")
 * }</pre>
 *
 * @since 1.0
 */
public final class Example {
  private final String name;
  private final Input input;
  private final Map<Part, Answer> answers;

  private Example(String name, Input input, Map<Part, Answer> answers) {
    this.name = name;
    this.input = input;
    this.answers = answers;
  }

  /** An example with no answers yet. It is run only for the parts that are given one. */
  public static Example of(String text) {
    return new Example("example", Input.of(text), Map.of());
  }

  /** This example under the name that reports show. */
  public Example named(String name) {
    return new Example(name, input, answers);
  }

  /** This example with a parameter set. */
  public Example with(Parameter parameter, Object value) {
    return new Example(name, input.withParameters(Map.of(parameter.name(), "" + value)), answers);
  }

  /** This example with an answer to part 1. */
  public Example part1(long answer) {
    return expecting(Part.ONE, Answer.of(answer));
  }

  /**
   * This example with an answer to part 1.
   *
   * @throws IllegalArgumentException if the answer is blank
   */
  public Example part1(String answer) {
    return expecting(Part.ONE, Answer.of(answer));
  }

  /** This example with an answer to part 2. */
  public Example part2(long answer) {
    return expecting(Part.TWO, Answer.of(answer));
  }

  /**
   * This example with an answer to part 2.
   *
   * @throws IllegalArgumentException if the answer is blank
   */
  public Example part2(String answer) {
    return expecting(Part.TWO, Answer.of(answer));
  }

  /** The name that reports show. */
  public String name() {
    return name;
  }

  /** The text and its parameters. */
  public Input input() {
    return input;
  }

  /** The right answer to a part, if this example has one. */
  public Optional<Answer> answer(Part part) {
    return Optional.ofNullable(answers.get(part));
  }

  private Example expecting(Part part, Answer answer) {
    Map<Part, Answer> more = new HashMap<>(answers);
    more.put(part, answer);
    return new Example(name, input, more);
  }
}
