package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Quoted strings of letters and escapes, some of them empty. An escaped backslash often stands
 * where it seems to start another escape: before an x and two digits, or before a quote.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  private static final String BACKSLASH = "\\\\";
  private static final String QUOTE = "\\\"";

  @Override
  public String generate(Choices choices) {
    double escapes = choices.rate(0.13);
    return choices.lines(
        choices.count(1, 300),
        () -> '"' + choices.text(choices.between(0, 28), () -> piece(choices, escapes)) + '"');
  }

  private static String piece(Choices choices, double escapes) {
    if (!choices.chance(escapes)) {
      return "" + choices.pick(Names.LOWER);
    }
    if (choices.chance(0.35)) {
      return "\\x" + Names.label(choices, "0123456789abcdef", 2, 2);
    }
    return choices.chance(0.1)
        ? BACKSLASH + "x" + Names.label(choices, "abcdef", 2, 2)
        : choices.pick(List.of(QUOTE, BACKSLASH));
  }
}
