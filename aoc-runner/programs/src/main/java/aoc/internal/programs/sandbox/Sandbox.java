package aoc.internal.programs.sandbox;

import aoc.internal.kit.Child;
import aoc.internal.kit.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A tool of the system that starts a command with less {@link Access} than we have. */
public interface Sandbox {
  /** The words to put before a command. */
  List<String> prefix(Access access);

  /**
   * The first that works here. One may be installed and yet be forbidden, as in many containers, so
   * each is tried.
   */
  static Optional<Sandbox> available() {
    return Stream.of(new Bubblewrap(), new Namespaces(), new Seatbelt())
        .filter(Sandbox::works)
        .findFirst();
  }

  private static boolean works(Sandbox sandbox) {
    try {
      Path temporary = Path.of(System.getProperty("java.io.tmpdir")).toRealPath();
      List<String> command =
          new ArrayList<>(sandbox.prefix(new Access(List.of(temporary), /* network= */ false)));
      command.add("true");
      return !Platform.isWindows() && Child.succeeds(new ProcessBuilder(command));
    } catch (IOException notInstalled) {
      return false;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
