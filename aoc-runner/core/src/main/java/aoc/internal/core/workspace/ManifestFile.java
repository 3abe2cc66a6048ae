package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.tomlj.TomlTable;

/** Adds to an {@code aoc.toml}, and leaves its lines, comments and encoding as they are. */
public record ManifestFile(Path path) {
  /** Its keys as they are written. */
  public TomlTable table() throws IOException {
    return Manifest.table(read().text());
  }

  /** Adds lines at the end. */
  public void append(String lines) throws IOException {
    TextFile old = read();
    String added = old.withLineEnds((old.text().endsWith("\n") ? "" : "\n") + lines);
    Files.writeString(path, added, old.charset(), StandardOpenOption.APPEND);
  }

  /** Adds a key of the workspace itself, which must come before every {@code [[program]]}. */
  public void addSetting(String lines) throws IOException {
    if (table().contains("program")) {
      TextFile old = read();
      AtomicFiles.edit(path, old.saving(old.withLineEnds(lines + "\n") + old.text()));
    } else {
      append("\n" + lines);
    }
  }

  private TextFile read() throws IOException {
    try {
      return TextFile.of(Files.readAllBytes(path));
    } catch (BadInputException e) {
      throw e.in(path);
    }
  }
}
