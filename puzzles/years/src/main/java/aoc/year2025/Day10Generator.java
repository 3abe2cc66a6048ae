package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * Machines of four to ten lights, with about as many different buttons. The diagram and the
 * joltages each come from pressing some of them, so both can be reached. As in real inputs, every
 * light has a button, some light must be on, and the joltages leave at most three buttons free.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  private static final int MOST_LIGHTS = 10;
  private static final int MOST_FREE = 3;

  @Override
  public String generate(Choices choices) {
    int mostLights = Math.min(MOST_LIGHTS, choices.side(4, MOST_LIGHTS));
    return choices.lines(
        choices.count(1, choices.between(150, 200)),
        () -> machine(choices, choices.between(4, mostLights)));
  }

  private static String machine(Choices choices, int lights) {
    int count = lights + choices.between(-2, lights == MOST_LIGHTS ? 3 : 2);
    List<List<Integer>> buttons =
        choices.until(
            () -> choices.distinct(count, () -> button(choices, lights)),
            made -> isWellWired(made, lights));
    String diagram =
        choices.until(() -> diagram(choices, buttons, lights), made -> made.contains("#"));
    List<Integer> presses = choices.list(count, () -> choices.between(0, 20));
    if (choices.chance(0.25)) {
      presses.set(choices.between(0, count - 1), choices.between(100, 200));
    }
    // The first button is pressed anyway if no other is.
    presses.set(0, Math.max(presses.get(0), Collections.max(presses) == 0 ? 1 : 0));
    return "[%s] %s {%s}"
        .formatted(
            diagram,
            Layouts.joined(
                " ",
                buttons.stream().map(wires -> "(" + Layouts.joined(",", wires) + ")").toList()),
            Layouts.joined(",", totals(buttons, presses, lights)));
  }

  private static List<Integer> button(Choices choices, int lights) {
    return choices.shuffled(Graphs.nodes(lights)).stream()
        .limit(choices.between(1, lights - 1))
        .sorted()
        .toList();
  }

  /** A button whose toggles no others can make is not free for the joltages either. */
  private static boolean isWellWired(List<List<Integer>> buttons, int lights) {
    List<Integer> independent = new ArrayList<>();
    for (List<Integer> button : buttons) {
      int toggles = button.stream().mapToInt(light -> 1 << light).sum();
      for (int other : independent) {
        toggles = Math.min(toggles, toggles ^ other);
      }
      if (toggles != 0) {
        independent.add(toggles);
      }
    }
    return buttons.size() - independent.size() <= MOST_FREE
        && buttons.stream().flatMap(List::stream).distinct().count() == lights;
  }

  private static String diagram(Choices choices, List<List<Integer>> buttons, int lights) {
    List<Integer> presses = choices.each(buttons, button -> choices.between(0, 1));
    return Layouts.joined(
        "",
        totals(buttons, presses, lights).stream()
            .map(total -> total % 2 == 0 ? '.' : '#')
            .toList());
  }

  /** For each light, how often a button of its own is pressed. */
  private static List<Integer> totals(
      List<List<Integer>> buttons, List<Integer> presses, int lights) {
    int[] totals = new int[lights];
    for (int i = 0; i < buttons.size(); i++) {
      for (int light : buttons.get(i)) {
        totals[light] += presses.get(i);
      }
    }
    return Arrays.stream(totals).boxed().toList();
  }
}
