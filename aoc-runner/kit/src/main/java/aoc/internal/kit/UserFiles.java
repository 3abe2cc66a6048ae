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
import java.util.Optional;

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

  /** Decodes a file that should hold an input, and so refuses {@link StandIns}. */
  public static Input decode(byte[] bytes) {
    refuse(StandIns.identifyBinary(bytes));
    Input input = TextFile.decode(bytes);
    refuse(StandIns.identifyText(input));
    return input;
  }

  private static void refuse(Optional<String> standIn) {
    if (standIn.isPresent()) {
      throw new BadInputException(standIn.get());
    }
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
