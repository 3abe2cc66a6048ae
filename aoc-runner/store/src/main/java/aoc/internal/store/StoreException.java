package aoc.internal.store;

import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.nio.file.Path;

/** The store cannot be read or written. Shown as one message, with exit 3. */
public final class StoreException extends RuntimeException {
  private static final long serialVersionUID = 1;

  StoreException(String message) {
    super(message);
  }

  StoreException(String message, IOException cause) {
    super(message, cause);
  }

  static StoreException cannot(String verb, Path file, IOException cause) {
    return new StoreException(
        "cannot " + verb + " " + file + ": " + UserFiles.reason(cause), cause);
  }
}
