package aoc.internal.cli.report;

import aoc.api.BadInputException;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.SourceSpan;
import org.commonmark.parser.IncludeSourceSpans;
import org.commonmark.parser.Parser;

/**
 * The part of a Markdown file between two comments, which a command may rewrite. All else stays
 * byte for byte. A marker counts only on a line of its own, and not in a sentence or a code block.
 */
public record MarkedSection(Path file, String name) {
  private static final String MARKDOWN_NAME = "(?i)readme(\\.txt)?|.*\\.(md|mdx|markdown)";

  /** From the end of the opening marker to the start of the closing one. */
  private record Span(int start, int end) {}

  /**
   * Replaces the section, or adds it at the end of a file that is empty or named as Markdown.
   *
   * @param rewrite is given what the section holds now, and may throw to keep that
   */
  public void write(UnaryOperator<String> rewrite) throws IOException {
    try {
      TextFile old = TextFile.of(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
      String text = old.text();
      if (places(text, open()).isEmpty() && places(text, close()).isEmpty()) {
        if (!text.isEmpty() && !("" + file.getFileName()).matches(MARKDOWN_NAME)) {
          throw new BadInputException(
              "its name is not that of a Markdown file; if it is one, add the lines %s and %s"
                  .formatted(open(), close()));
        }
        String gap = text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n";
        text += old.withLineEnds(gap + open() + "\n" + close() + "\n");
      }
      Span span = section(text);
      String content = old.withLineEnds("\n" + rewrite.apply(text.substring(span.start, span.end)));
      AtomicFiles.edit(
          file, old.saving(text.substring(0, span.start) + content + text.substring(span.end)));
    } catch (BadInputException e) {
      throw new BadInputException(file + ": " + e.getMessage() + "; nothing was written");
    }
  }

  private String open() {
    return "<!-- " + name + " -->";
  }

  private String close() {
    return "<!-- /" + name + " -->";
  }

  private Span section(String text) {
    List<Integer> opens = places(text, open());
    List<Integer> closes = places(text, close());
    if (opens.size() != 1 || closes.size() != 1 || closes.get(0) < opens.get(0)) {
      throw new BadInputException(
          ("expected %s and then %s, each once, on a line of its own and outside any code block,"
                  + " but found the first on %s and the second on %s")
              .formatted(open(), close(), lines(text, opens), lines(text, closes)));
    }
    return new Span(opens.get(0) + open().length(), closes.get(0));
  }

  /** Where a marker starts. Both may share a line, as long as nothing else does. */
  private List<Integer> places(String text, String marker) {
    List<Integer> places = new ArrayList<>();
    Parser parser = Parser.builder().includeSourceSpans(IncludeSourceSpans.BLOCKS).build();
    parser
        .parse(text)
        .accept(
            new AbstractVisitor() {
              @Override
              public void visit(HtmlBlock block) {
                for (SourceSpan span : block.getSourceSpans()) {
                  int start = text.lastIndexOf('\n', span.getInputIndex()) + 1;
                  String line = text.substring(start, span.getInputIndex() + span.getLength());
                  if (line.contains(marker)
                      && line.replace(open(), "").replace(close(), "").isBlank()) {
                    places.add(start + line.indexOf(marker));
                  }
                }
              }
            });
    return places;
  }

  private static String lines(String text, List<Integer> places) {
    List<String> lines =
        places.stream().map(at -> "line " + text.substring(0, at + 1).lines().count()).toList();
    return lines.isEmpty() ? "no line" : String.join(" and ", lines);
  }
}
