package aoc.internal.core.host;

import aoc.internal.kit.Platform;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.Optional;

/**
 * The process's three streams, and which of them are terminals. Java alone cannot tell. On Windows
 * the console is asked. Elsewhere the launcher says so in {@code aoc.terminals}, since a shell
 * knows at no cost what we would have to load a native library for.
 */
enum StandardStream {
  IN(FileDescriptor.in, -10),
  OUT(FileDescriptor.out, -11),
  ERR(FileDescriptor.err, -12);

  @SuppressWarnings("ImmutableEnumChecker") // The JDK's own constants.
  private final FileDescriptor descriptor;

  /** What GetStdHandle knows the stream by. */
  final int windowsNumber;

  StandardStream(FileDescriptor descriptor, int windowsNumber) {
    this.descriptor = descriptor;
    this.windowsNumber = windowsNumber;
  }

  boolean isTerminal() {
    return console().isPresent()
        || System.getProperty("aoc.terminals", "").contains(name().toLowerCase(Locale.ROOT));
  }

  /** Readies an output for colour and progress, and says whether it can show them. */
  boolean enableAnsi() {
    Optional<WindowsConsole> console = console();
    return console.isPresent() ? console.get().enableAnsi() : isTerminal();
  }

  /** An output that takes UTF-8. */
  OutputStream open() {
    Optional<WindowsConsole> console = console();
    return console.isPresent() ? console.get().output() : new FileOutputStream(descriptor);
  }

  /** Whoever sets the property has answered already, and spares us the library. */
  private Optional<WindowsConsole> console() {
    return Platform.isWindows() && System.getProperty("aoc.terminals") == null
        ? WindowsConsole.behind(this)
        : Optional.empty();
  }
}
