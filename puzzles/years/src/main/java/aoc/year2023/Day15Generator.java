package aoc.year2023;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * One line of steps, which set and remove the same labels again and again. Some labels are given an
 * ending that puts them in one box, so that even a short input has lenses whose order counts.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  private static final int BOXES = 256;
  private static final List<String> ENDINGS =
      Names.CONSONANTS
          .chars()
          .boxed()
          .flatMap(
              first ->
                  Names.CONSONANTS
                      .chars()
                      .mapToObj(second -> Character.toString(first) + (char) second))
          .toList();

  @Override
  public String generate(Choices choices) {
    int count = choices.count(2, 525);
    int crowdedBox = choices.tricky(0, BOXES - 1);
    // About four labels are steered there, since real boxes hold only a few lenses.
    double steered = Math.min(1, 4.0 / count);
    List<String> labels = choices.list(count, () -> label(choices, crowdedBox, steered));
    return String.join(
        ",",
        choices.list(
            choices.count(4, 4000),
            () ->
                choices.pick(labels) + (choices.chance(0.5) ? "-" : "=" + choices.between(1, 9))));
  }

  private static String label(Choices choices, int crowdedBox, double steered) {
    String stem = Names.label(choices, Names.CONSONANTS, 0, choices.chance(0.4) ? 4 : 2);
    List<String> fitting =
        choices.chance(steered)
            ? ENDINGS.stream().filter(ending -> hash(stem + ending) == crowdedBox).toList()
            : List.of();
    return stem + choices.pick(fitting.isEmpty() ? ENDINGS : fitting);
  }

  private static int hash(String label) {
    return label.chars().reduce(0, (hash, letter) -> (hash + letter) * 17 % BOXES);
  }
}
