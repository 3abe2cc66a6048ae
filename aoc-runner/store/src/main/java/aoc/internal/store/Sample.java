package aoc.internal.store;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import java.util.Map;
import java.util.TreeMap;

/**
 * A named input with the answers expected of it: an example, in a form that can be stored or sent.
 */
public record Sample(String name, Input input, Map<Part, String> answers) {
  public static Sample of(Example example) {
    Map<Part, String> answers = new TreeMap<>();
    for (Part part : Part.values()) {
      example.answer(part).ifPresent(answer -> answers.put(part, answer.toString()));
    }
    return new Sample(example.name(), example.input(), answers);
  }

  /** Whether the other has the same text and parameters. */
  public boolean hasInput(Input other) {
    return input.text().equals(other.text()) && input.parameters().equals(other.parameters());
  }
}
