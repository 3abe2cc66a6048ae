package aoc.internal.cli.report;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.internal.kit.AtomicFiles;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The part of a Markdown file between two comments, which a command may rewrite. All else stays
 * byte for byte.
 */
public record MarkedSection(Path file, String name) {
  /** Replaces the section, or adds it at the end. */
  public void write(String markdown) throws IOException {
    byte[] bytes = Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    // Latin-1 maps every byte to a character and back, so it keeps whatever encoding the file has.
    String raw = new String(bytes, ISO_8859_1);
    Charset charset =
        raw.startsWith("\u00ff\u00fe")
            ? StandardCharsets.UTF_16LE
            : raw.startsWith("\u00fe\u00ff") ? StandardCharsets.UTF_16BE : ISO_8859_1;
    String text = new String(bytes, charset);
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
    String section =
        open
            + "\n"
            + (charset.equals(ISO_8859_1)
                ? new String(markdown.getBytes(UTF_8), ISO_8859_1)
                : markdown)
            + close;
    if (start < 0) {
      section = (text.isEmpty() ? "" : text.endsWith("\n") ? "\n" : "\n\n") + section + "\n";
    }
    section = text.contains("\r\n") ? section.replace("\n", "\r\n") : section;
    AtomicFiles.write(
        file,
        (start < 0
                ? text + section
                : text.substring(0, start) + section + text.substring(end + close.length()))
            .getBytes(charset));
  }
}
