package aoc.internal.store;

import aoc.api.BadInputException;
import aoc.internal.kit.Platform;
import java.nio.file.Path;
import java.util.List;

/**
 * Refuses the names that Windows would take for something else. Other systems keep them apart, and
 * stores there may already use them.
 */
final class WindowsNames {
  /** A device's name stays one with any extension, and a final dot is silently dropped. */
  private static final String RESERVED = "(?i)(con|prn|aux|nul|com[0-9]|lpt[0-9])(\\..*)?|.*\\.";

  private WindowsNames() {}

  /** Checks the name of a profile or a plugin that is, or is to be, in a folder. */
  static void check(String kind, String name, Path folder) {
    if (!Platform.isWindows()) {
      return;
    }
    String refusal = "'" + name + "' cannot name a " + kind + ": Windows ";
    if (name.matches(RESERVED)) {
      throw new BadInputException(refusal + "reserves that name");
    }
    List<String> taken = Disk.names(folder);
    for (String other : taken) {
      if (other.equalsIgnoreCase(name) && !taken.contains(name)) {
        throw new BadInputException(refusal + "cannot tell it from '" + other + "', which exists");
      }
    }
  }
}
