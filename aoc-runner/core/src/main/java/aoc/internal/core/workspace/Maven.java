package aoc.internal.core.workspace;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.kit.Child;
import aoc.internal.kit.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** The user's own Maven, which knows their mirrors and passwords. */
public final class Maven {
  private Maven() {}

  /**
   * Runs it quietly in a folder.
   *
   * @throws IOException with its first error, if it fails
   */
  public static void run(Path folder, String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(List.of(Platform.isWindows() ? "mvn.cmd" : "mvn", "-B", "-q"));
    Collections.addAll(command, arguments);
    try (Child child =
        start(new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true))) {
      child.process().getOutputStream().close();
      String output = new String(child.process().getInputStream().readAllBytes(), UTF_8);
      if (child.process().onExit().join().exitValue() != 0) {
        Optional<String> error =
            output.lines().filter(line -> line.matches(".*(ERROR|FATAL).*[^:]")).findFirst();
        throw new IOException("Maven could not get the libraries: " + error.orElse(output.strip()));
      }
    }
  }

  private static Child start(ProcessBuilder maven) throws IOException {
    try {
      return new Child(maven);
    } catch (IOException e) {
      throw new IOException(
          "libraries need Maven, once: put mvn on the PATH, or the jars in lib/", e);
    }
  }
}
