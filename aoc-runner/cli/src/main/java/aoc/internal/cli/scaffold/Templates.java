package aoc.internal.cli.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;

/** Fills templates, whose gaps look like {@code {{name}}}, into files that do not exist yet. */
final class Templates {
  private final Map<String, String> values;

  Templates(Map<String, String> values) {
    this.values = values;
  }

  /** Writes a file unless it exists, and says whether it did. */
  boolean create(Path file, String template) throws IOException {
    String text;
    try (InputStream in =
        requireNonNull(Templates.class.getResourceAsStream(template + ".template"))) {
      text = new String(in.readAllBytes(), UTF_8);
    }
    return write(file, text);
  }

  /** The same, from a template's text. */
  boolean write(Path file, String template) throws IOException {
    String text = template;
    for (Map.Entry<String, String> value : values.entrySet()) {
      text = text.replace("{{" + value.getKey() + "}}", value.getValue());
    }
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    try {
      Files.writeString(file, text, StandardOpenOption.CREATE_NEW);
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    }
  }
}
