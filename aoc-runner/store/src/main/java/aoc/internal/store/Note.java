package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.Input;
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
    return store.text(file).map(input -> input.text().strip()).filter(text -> !text.isEmpty());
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
    store.update(() -> store.medium.write(file, readable(text).getBytes(UTF_8)));
  }

  /** Writes so that only the owner can read. */
  public void writeSecret(String text) {
    store.update(() -> Disk.writePrivate(file, readable(text)));
  }

  public void delete() {
    store.update(() -> store.medium.delete(file));
  }

  /** The file's content, if {@link #read} could make sense of it. */
  private String readable(String text) {
    String content = text + "\n";
    if (content.indexOf('\0') >= 0 || content.getBytes(UTF_8).length > Input.MAX_BYTES) {
      throw new StoreException("cannot write " + file + ": it would be too large, or not text");
    }
    return content;
  }
}
