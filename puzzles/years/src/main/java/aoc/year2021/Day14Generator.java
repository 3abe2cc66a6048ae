package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A template, and a rule for every pair of up to ten elements.
 *
 * <p>The template begins with the <em>head</em> element. The head's rules each insert the element
 * after their second one, in a ring, so that all elements appear within ten steps. In many inputs
 * the head is also the commonest element, and often it ends the template too. Then the answer
 * depends on the two ends, which are the only places that are not in two pairs.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  private static final int REAL_ELEMENTS = 10;

  @Override
  public String generate(Choices choices) {
    boolean otherEnd = choices.chance(0.35);
    boolean evenMix = choices.chance(0.15);
    List<String> elements =
        Names.labels(
            choices, Math.min(REAL_ELEMENTS, choices.side(2, REAL_ELEMENTS)), Names.UPPER, 1, 1);
    String head = elements.get(0);
    Supplier<String> element = () -> choices.pick(elements);
    String template =
        head + choices.text(choices.count(0, 18), element) + (otherEnd ? element.get() : head);
    Supplier<String> inserted =
        evenMix ? element : () -> choices.chance(0.85) ? element.get() : head;
    List<String> rules = new ArrayList<>();
    for (String left : elements) {
      for (int i = 0; i < elements.size(); i++) {
        String middle =
            left.equals(head) ? elements.get((i + 1) % elements.size()) : inserted.get();
        rules.add(left + elements.get(i) + " -> " + middle);
      }
    }
    return template + "\n\n" + String.join("\n", choices.shuffled(rules));
  }
}
