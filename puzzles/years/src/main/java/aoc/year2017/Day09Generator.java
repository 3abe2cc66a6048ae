package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.function.Supplier;

/**
 * One group, which holds groups and garbage with commas between them. Garbage is full of braces and
 * of cancelled characters, most of which are "!" and ">".
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  private static final String RUBBISH = "aeiou'\"{},<";
  private static final int DEEPEST = 22;

  private final StringBuilder stream = new StringBuilder("{");
  private int depth = 1;

  @Override
  public String generate(Choices choices) {
    double cancels = choices.rate(0.4);
    Supplier<Character> rubbish = choices.favouring(RUBBISH);
    Supplier<String> piece =
        () ->
            choices.chance(cancels)
                ? "!" + (choices.chance(0.9) ? choices.pick("!>") : rubbish.get())
                : "" + rubbish.get();
    choices.list(choices.count(1, choices.between(1800, 3600)), () -> addThing(choices, piece));
    return stream + "}".repeat(depth);
  }

  /** Closes some groups, and then opens one or writes garbage. */
  private StringBuilder addThing(Choices choices, Supplier<String> piece) {
    while (depth == DEEPEST || (depth > 1 && choices.chance(0.25 + 0.25 * depth / DEEPEST))) {
      stream.append('}');
      depth--;
    }
    stream.append(stream.charAt(stream.length() - 1) == '{' ? "" : ",");
    if (choices.chance(0.33)) {
      return stream.append("<" + choices.text(choices.between(0, 20), piece) + ">");
    }
    depth++;
    return stream.append('{');
  }
}
