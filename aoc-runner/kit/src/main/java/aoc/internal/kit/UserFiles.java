package aoc.internal.kit;

import aoc.api.BadInputException;
import aoc.api.Input;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the files that users name on the command line, where "-" is standard input. */
public final class UserFiles {
  private UserFiles() {}

  /** The file's canonical text; throws a {@link BadInputException} that names the file. */
  public static Input read(String name, InputStream stdin) {
    byte[] bytes = bytes(name, stdin);
    try {
      return decode(bytes);
    } catch (BadInputException e) {
      throw e.in(label(name));
    }
  }

  /** The file's bytes, up to one past the limit that {@link #decode} enforces. */
  public static byte[] bytes(String name, InputStream stdin) {
    try {
      if (name.equals("-")) {
        return stdin.readNBytes(Input.MAX_BYTES + 1);
      }
      try (InputStream file = Files.newInputStream(Path.of(name))) {
        return file.readNBytes(Input.MAX_BYTES + 1);
      }
    } catch (IOException e) {
      throw new BadInputException("cannot read " + label(name) + ": " + reason(e));
    } catch (InvalidPathException e) {
      throw new BadInputException("cannot read " + name + ": " + e.getReason());
    }
  }

  /** Decodes a file, and refuses {@link StandIns} and binary files. */
  public static Input decode(byte[] bytes) {
    Input input = StandIns.decodeUnlessOne(bytes);
    if (isNoise(input.text(), bytes)) {
      throw new BadInputException("this is a binary file, not text");
    }
    return input;
  }

  /**
   * Arbitrary bytes can decode without an error. Byte by byte, a tenth of them become control
   * characters; in pairs, when a zero byte makes them look like UTF-16, most become Asian ones.
   */
  private static boolean isNoise(String text, byte[] bytes) {
    boolean inPairs = bytes.length > 1 && (bytes[0] == 0 || bytes[1] == 0);
    int odd = 0;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      boolean control = c < ' ' && "\t\n\f\u001b".indexOf(c) < 0;
      odd += control || (inPairs && c >= '\u3000') ? 1 : 0;
    }
    return odd > 2 && odd > text.length() / 20;
  }

  /** What to call the file in a message. */
  public static String label(String name) {
    return name.equals("-") ? "standard input" : name;
  }

  /** Why a file operation failed, without the exception's class or the file's name. */
  public static String reason(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (e instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (e instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is in the way";
    }
    String reason = e instanceof FileSystemException system ? system.getReason() : e.getMessage();
    return reason == null ? e.getClass().getSimpleName() : reason;
  }
}
