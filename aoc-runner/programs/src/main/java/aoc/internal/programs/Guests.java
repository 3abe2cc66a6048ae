package aoc.internal.programs;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Our own code that runs inside a program's process, and so is copied to where that can load it.
 */
final class Guests {
  private Guests() {}

  /** Puts a class and those nested in it into a folder of the class path, and returns its name. */
  static String copyOut(Class<?> type, Path folder) throws IOException {
    Path inPackage = folder.resolve(type.getPackageName().replace('.', '/'));
    for (Class<?> member : type.getNestMembers()) {
      copyOut(member.getName().replaceFirst(".*\\.", "") + ".class", inPackage);
    }
    return type.getName();
  }

  static Path copyOut(String resource, Path folder) throws IOException {
    Path file = folder.resolve(resource);
    Files.createDirectories(file.getParent());
    try (InputStream bytes = requireNonNull(Guests.class.getResourceAsStream(resource))) {
      Files.copy(bytes, file);
    }
    return file;
  }
}
