package aoc.internal.core.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.time.Instant;
import java.time.format.DateTimeParseException;
import java.util.Optional;

/** One small text file in the store, such as a token or a saved page. */
public final class Note {
  private final Store store;
  private final Path file;

  Note(Store store, Path file) {
    this.store = store;
    this.file = file;
  }

  public Path file() {
    return file;
  }

  /** The text without surrounding white space; empty if there is none. */
  public Optional<String> read() {
    return Disk.text(file).map(input -> input.text().strip()).filter(text -> !text.isEmpty());
  }

  /** The time that the note holds, if any. */
  public Optional<Instant> readTime() {
    try {
      return read().map(Instant::parse);
    } catch (DateTimeParseException e) {
      throw new StoreException(
          file + " is damaged: it should hold a time such as 2020-12-17T05:00:00Z");
    }
  }

  public void write(String text) {
    store.update(() -> Disk.write(file, (text + "\n").getBytes(UTF_8)));
  }

  /** Writes so that only the owner can read. */
  public void writeSecret(String text) {
    store.update(() -> Disk.writePrivate(file, text + "\n"));
  }

  public void delete() {
    store.update(() -> Disk.delete(file));
  }
}
