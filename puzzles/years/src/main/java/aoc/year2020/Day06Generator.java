package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Groups of up to five people. Each names the group's shared questions, if it has any, and some
 * others, in no order. Nobody's line is empty or repeats a letter.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final List<String> QUESTIONS = List.of(Names.LOWER.split(""));

  @Override
  public String generate(Choices choices) {
    return String.join(
        "\n\n", choices.list(choices.count(1, choices.between(450, 500)), () -> group(choices)));
  }

  private static String group(Choices choices) {
    List<String> questions =
        choices.shuffled(QUESTIONS).subList(0, choices.tricky(1, QUESTIONS.size()));
    int shared = choices.between(0, questions.size());
    return choices.lines(choices.between(1, 5), () -> person(choices, questions, shared));
  }

  private static String person(Choices choices, List<String> questions, int shared) {
    List<String> answers = new ArrayList<>(questions.subList(0, shared));
    List<String> others = choices.shuffled(questions.subList(shared, questions.size()));
    answers.addAll(others.subList(0, choices.between(shared == 0 ? 1 : 0, others.size())));
    return String.join("", choices.shuffled(answers));
  }
}
