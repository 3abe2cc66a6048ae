package aoc.internal.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jline.nativ.Kernel32;
import org.jline.terminal.impl.AbstractWindowsConsoleWriter;
import org.jline.utils.WriterOutputStream;

/**
 * One standard stream's Windows console, made of JLine's parts. A whole JLine terminal would not
 * do: it takes over the keyboard, and there is none once standard input is a pipe.
 */
final class WindowsConsole extends AbstractWindowsConsoleWriter {
  /** SetConsoleMode's ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING. */
  private static final int ANSI = 0x1 | 0x4;

  private final long handle;
  private final int[] mode = new int[1];

  private WindowsConsole(long handle) {
    this.handle = handle;
  }

  /** Empty if the stream is a file or a pipe. */
  static Optional<WindowsConsole> behind(StandardStream stream) {
    try {
      return Optional.of(new WindowsConsole(Kernel32.GetStdHandle(stream.windowsNumber)))
          .filter(console -> Kernel32.GetConsoleMode(console.handle, console.mode) != 0);
    } catch (LinkageError noNativeLibrary) {
      return Optional.empty();
    }
  }

  /** Asks an output to obey ANSI codes, and says whether it will. Before Windows 10, none does. */
  boolean enableAnsi() {
    return Kernel32.SetConsoleMode(handle, mode[0] | ANSI) != 0;
  }

  /**
   * Takes UTF-8, and hands it over as characters. Bytes would be shown in the console's code page,
   * which belongs to the user's shell and is not ours to change.
   */
  OutputStream output() {
    return new WriterOutputStream(this, UTF_8);
  }

  @Override
  protected void writeConsole(char[] text, int length) throws IOException {
    if (Kernel32.WriteConsoleW(handle, text, length, new int[1], 0) == 0) {
      throw new IOException(Kernel32.getLastErrorMessage());
    }
  }
}
