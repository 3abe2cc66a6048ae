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

  static String builtIn(String name) throws IOException {
    try (InputStream in = requireNonNull(Templates.class.getResourceAsStream(name + ".template"))) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }

  String fill(String template) {
    String text = template;
    for (Map.Entry<String, String> value : values.entrySet()) {
      text = text.replace("{{" + value.getKey() + "}}", value.getValue());
    }
    return text;
  }

  /** Writes a file from a built-in template unless it exists, and says whether it did. */
  boolean create(Path file, String name) throws IOException {
    return write(file, builtIn(name));
  }

  /** The same, from a template's text. */
  boolean write(Path file, String template) throws IOException {
    Files.createDirectories(requireNonNull(file.toAbsolutePath().getParent()));
    try {
      Files.writeString(file, fill(template), StandardOpenOption.CREATE_NEW);
      return true;
    } catch (FileAlreadyExistsException e) {
      return false;
    }
  }
}
