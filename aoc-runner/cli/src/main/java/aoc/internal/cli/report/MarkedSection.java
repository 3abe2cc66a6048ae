package aoc.internal.cli.report;

import aoc.api.BadInputException;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The part of a Markdown file between two comments, which a command may rewrite. All else stays
 * byte for byte.
 */
public record MarkedSection(Path file, String name) {
  /** Replaces the section, or adds it at the end. */
  public void write(String markdown) throws IOException {
    TextFile old;
    try {
      old = TextFile.of(Files.exists(file) ? Files.readAllBytes(file) : new byte[0]);
    } catch (BadInputException e) {
      throw e.in(file.toString());
    }
    String text = old.text();
    String open = "<!-- " + name + " -->";
    String close = "<!-- /" + name + " -->";
    int start = text.indexOf(open);
    int end = text.indexOf(close, Math.max(0, start));
    if ((start < 0) != (end < 0)) {
      throw new BadInputException(
          file
              + " has only one of the markers "
              + open
              + " and "
              + close
              + "; nothing was written");
    }
    String section = open + "\n" + markdown + close;
    if (start < 0) {
      section = (text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n") + section + "\n";
    }
    String before = start < 0 ? text : text.substring(0, start);
    String after = start < 0 ? "" : text.substring(end + close.length());
    AtomicFiles.write(file, old.saving(before + old.withLineEnds(section) + after));
  }
}
