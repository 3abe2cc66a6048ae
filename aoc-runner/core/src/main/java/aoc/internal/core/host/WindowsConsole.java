package aoc.internal.core.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CodingErrorAction;
import java.util.Optional;
import org.jline.nativ.Kernel32;

/** A standard stream that leads to a Windows console, reached through JLine's native library. */
public final class WindowsConsole {
  // Bits of a console's mode, as SetConsoleMode defines them.
  private static final int LINE_INPUT = 0x2;
  private static final int ECHO_INPUT = 0x4;
  private static final int PROCESSED_OUTPUT = 0x1;
  private static final int ANSI_OUTPUT = 0x4;

  private final long handle;
  private final int originalMode;

  private WindowsConsole(long handle, int originalMode) {
    this.handle = handle;
    this.originalMode = originalMode;
  }

  /** The console behind a standard stream; empty if it is a file or a pipe. */
  public static Optional<WindowsConsole> behind(FileDescriptor stream) {
    try {
      long handle =
          Kernel32.GetStdHandle(
              stream.equals(FileDescriptor.in)
                  ? Kernel32.STD_INPUT_HANDLE
                  : stream.equals(FileDescriptor.out)
                      ? Kernel32.STD_OUTPUT_HANDLE
                      : Kernel32.STD_ERROR_HANDLE);
      int[] mode = new int[1];
      return Kernel32.GetConsoleMode(handle, mode) == 0
          ? Optional.empty()
          : Optional.of(new WindowsConsole(handle, mode[0]));
    } catch (LinkageError noNativeLibrary) {
      return Optional.empty();
    }
  }

  /** Makes input arrive key by key, unseen, until {@link #restore}. Ctrl-C still interrupts. */
  public void passKeysAtOnce() {
    Kernel32.SetConsoleMode(handle, originalMode & ~(LINE_INPUT | ECHO_INPUT));
  }

  public void restore() {
    Kernel32.SetConsoleMode(handle, originalMode);
  }

  /** Asks an output to obey ANSI codes, and says whether it will. Before Windows 10, none does. */
  boolean enableAnsi() {
    return Kernel32.SetConsoleMode(handle, originalMode | PROCESSED_OUTPUT | ANSI_OUTPUT) != 0;
  }

  /**
   * Takes UTF-8, and hands it over as characters. Bytes would be shown in the console's code page,
   * which belongs to the user's shell and is not ours to change.
   */
  OutputStream output() {
    return new OutputStream() {
      private final CharsetDecoder decoder =
          UTF_8.newDecoder().onMalformedInput(CodingErrorAction.REPLACE);

      /** Between writes, it holds the first bytes of a character that is not yet whole. */
      private final ByteBuffer pending = ByteBuffer.allocate(4096);

      private final CharBuffer text = CharBuffer.allocate(pending.capacity());

      @Override
      public void write(int value) throws IOException {
        write(new byte[] {(byte) value}, 0, 1);
      }

      @Override
      public synchronized void write(byte[] bytes, int offset, int length) throws IOException {
        for (int done = 0; done < length; ) {
          int count = Math.min(length - done, pending.remaining());
          decoder.decode(pending.put(bytes, offset + done, count).flip(), text.clear(), false);
          pending.compact();
          done += count;
          if (Kernel32.WriteConsoleW(handle, text.array(), text.position(), new int[1], 0) == 0) {
            throw new IOException(Kernel32.getLastErrorMessage());
          }
        }
      }
    };
  }
}
