package aoc.internal.core.host;

import aoc.internal.kit.Platform;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.Optional;

/**
 * The process's three streams, and which of them are terminals. Java alone cannot tell. On Windows
 * the console is asked. Elsewhere the launcher says so in {@code aoc.terminals}, since a shell
 * knows at no cost what we would have to load a native library for.
 */
enum StandardStream {
  IN("in"),
  OUT("out"),
  ERR("err");

  private final String word;

  StandardStream(String word) {
    this.word = word;
  }

  boolean isTerminal() {
    return console().isPresent() || System.getProperty("aoc.terminals", "").contains(word);
  }

  /** Readies an output for colour and progress, and says whether it can show them. */
  boolean enableAnsi() {
    Optional<WindowsConsole> console = console();
    return console.isPresent() ? console.get().enableAnsi() : isTerminal();
  }

  /** An output that takes UTF-8. */
  OutputStream open() {
    Optional<WindowsConsole> console = console();
    return console.isPresent() ? console.get().output() : new FileOutputStream(descriptor());
  }

  private FileDescriptor descriptor() {
    return switch (this) {
      case IN -> FileDescriptor.in;
      case OUT -> FileDescriptor.out;
      case ERR -> FileDescriptor.err;
    };
  }

  /** Whoever sets the property has answered already, and spares us the library. */
  private Optional<WindowsConsole> console() {
    return Platform.isWindows() && System.getProperty("aoc.terminals") == null
        ? WindowsConsole.behind(descriptor())
        : Optional.empty();
  }
}
