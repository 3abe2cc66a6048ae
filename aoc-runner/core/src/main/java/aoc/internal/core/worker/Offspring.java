package aoc.internal.core.worker;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.internal.kit.Platform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Kills what a process has started. A child whose parent has died no longer shows as a descendant,
 * so on Linux the offspring are also known by a mark that they inherit in their environment.
 */
public final class Offspring {
  /** The environment variable that holds a worker's mark. */
  static final String MARK = "AOC_WORKER";

  /** Each round catches what was forked during the one before. */
  private static final int MOST_ROUNDS = 20;

  private Offspring() {}

  /** Kills the descendants of a process, but not the process. */
  public static void kill(ProcessHandle ancestor) {
    ancestor.descendants().forEach(ProcessHandle::destroyForcibly);
  }

  /** Kills every other process that carries a mark. */
  static void killMarked(String mark) {
    if (Platform.isWindows()) {
      return;
    }
    for (int round = 0; round < MOST_ROUNDS; round++) {
      List<ProcessHandle> marked =
          ProcessHandle.allProcesses()
              .filter(process -> !process.equals(ProcessHandle.current()) && carries(process, mark))
              .toList();
      if (marked.isEmpty()) {
        return;
      }
      marked.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static boolean carries(ProcessHandle process, String mark) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
          .contains(MARK + "=" + mark + "\0");
    } catch (IOException e) {
      return false; // Gone, somebody else's, or a system without /proc.
    }
  }
}
