package aoc.internal.site;

import static java.util.stream.Collectors.joining;

import aoc.internal.kit.Styles;
import aoc.internal.site.Markup.Run;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Shows an example with the cells that it emphasises. Marks among the cells would shift the columns
 * and spoil a copy, so without colour the example stays as it is, and those cells follow alone:
 *
 * <pre>
 * 123
 * 456
 *
 * Emphasised above:
 * .2.
 * .56
 * </pre>
 */
final class ExampleText {
  /** Bold and reversed, since a bold dot looks like any other. */
  private static final String STANDS_OUT = "1;7";

  private ExampleText() {}

  static String render(List<Run> runs, boolean colour) {
    if (colour) {
      return join(runs, ExampleText::paint, text -> text);
    }
    String example = join(runs, text -> text, text -> text);
    String marked = join(runs, text -> text, text -> "");
    if (marked.isBlank()) {
      return example;
    }
    String blank =
        Stream.of(".", "_", "-").filter(sign -> !marked.contains(sign)).findFirst().orElse("~");
    return example
        + "\n\nEmphasised above:\n"
        + join(runs, text -> text, text -> text.replaceAll("\\S", blank));
  }

  /** Line by line, so that no style runs over a line's end. */
  private static String paint(String text) {
    return text.replaceAll("[^\n]+", Styles.paint(STANDS_OUT, "$0"));
  }

  private static String join(
      List<Run> runs, UnaryOperator<String> emphasised, UnaryOperator<String> other) {
    return runs.stream()
        .map(run -> (run.emphasised() ? emphasised : other).apply(run.text()))
        .collect(joining())
        .replaceFirst("\n+\\z", "");
  }
}
