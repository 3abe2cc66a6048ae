package aoc.internal.programs;

import aoc.internal.kit.Child;
import aoc.internal.kit.Platform;
import java.io.IOException;
import java.nio.file.Path;

/**
 * Cleans up after a JVM that was killed outright, and so ran no shutdown hook. A shell outlives it,
 * ends the program that it was running, and deletes the scratch copy with the input in it. Windows
 * has no such shell, so there the next run of any program deletes the copy.
 */
final class Janitor {
  /** The file in a scratch copy that holds the number of the process that runs in it. */
  static final String RUNNING = ".pid";

  private static final String WATCH =
      """
      trap '' HUP
      while [ -d "$2" ] && kill -0 "$1"; do sleep 0.3; done
      if read -r pid <"$2/%s"; then pkill -9 -P "$pid"; kill -9 "$pid"; sleep 0.1; fi
      rm -rf "$2"
      """
          .formatted(RUNNING);

  /** With no parent, group or mark of ours, it is not killed along with us. */
  private static final String DETACH =
      "cd / && env -i PATH=\"$PATH\" $(command -v setsid) sh -c \"$@\" </dev/null &";

  private Janitor() {}

  static void watch(Path copy) throws IOException {
    if (Platform.isWindows()) {
      return;
    }
    String us = "" + ProcessHandle.current().pid();
    try {
      Child.succeeds(new ProcessBuilder("/bin/sh", "-c", DETACH, "sh", WATCH, "sh", us, "" + copy));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
