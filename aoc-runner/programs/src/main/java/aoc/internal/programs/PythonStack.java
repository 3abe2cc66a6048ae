package aoc.internal.programs;

import aoc.internal.kit.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Asks a running Python program where it is, by way of {@code sitecustomize.py}. That takes a
 * signal, which Windows lacks.
 *
 * @param hook the folder of that file, where each Python process leaves a file for its stack
 * @param sources the folder of the user's files
 */
record PythonStack(Path hook, Path sources) {
  static final String HOOK = "sitecustomize.py";

  private static final Pattern FRAME = Pattern.compile("File \"(.*)\", line (\\d+)");
  private static final int ANSWER_MILLIS = 50;

  /** Makes any Python that a command starts load the hook. */
  void install(Map<String, String> environment) {
    environment.merge(
        "PYTHONPATH", hook.toString(), (theirs, ours) -> ours + File.pathSeparator + theirs);
  }

  /** Places such as "day01.py:9", the innermost call first; none if no Python runs. */
  List<String> places() {
    // A process without the hook has no file, and the signal would end it.
    return ProcessHandle.current()
        .descendants()
        .filter(process -> Files.exists(fileOf(process)))
        .map(this::places)
        .filter(places -> !places.isEmpty())
        .findFirst()
        .orElse(List.of());
  }

  private List<String> places(ProcessHandle process) {
    try {
      Files.writeString(fileOf(process), "");
      Child.succeeds(new ProcessBuilder("sh", "-c", "kill -USR1 " + process.pid()));
      Thread.sleep(ANSWER_MILLIS);
      return FRAME
          .matcher(Files.readString(fileOf(process)))
          .results()
          .filter(frame -> isTheUsers(frame.group(1)))
          .map(frame -> new File(frame.group(1)).getName() + ":" + frame.group(2))
          .toList();
    } catch (IOException gone) {
      return List.of();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return List.of();
    }
  }

  /** Not Python's own, such as "&lt;frozen runpy&gt;", nor an installed package's. */
  private boolean isTheUsers(String file) {
    return !file.startsWith("<")
        && !file.contains("site-packages")
        && sources.resolve(file).startsWith(sources);
  }

  private Path fileOf(ProcessHandle process) {
    return hook.resolve("stack-" + process.pid());
  }
}
