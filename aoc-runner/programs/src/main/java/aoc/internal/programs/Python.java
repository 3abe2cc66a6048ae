package aoc.internal.programs;

import aoc.internal.kit.Platform;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;

/**
 * Lets one manifest say {@code python3} on every system. Where nothing has that name, as is usual
 * on Windows, it stands for {@code python} or {@code py}.
 */
public final class Python {
  private static final List<String> NAMES = List.of("python3", "python", "py");

  /**
   * Windows keeps a python3.exe in this folder even when there is no Python. That one only
   * advertises the Microsoft Store, so the folder is the last resort.
   */
  private static final String STORE_ALIASES = "WindowsApps";

  private Python() {}

  /** Points a command that starts with {@code python3} at this system's Python. */
  public static void adapt(ProcessBuilder program) {
    if (program.command().get(0).equals(NAMES.get(0))) {
      program.command().set(0, find(System.getenv().getOrDefault("PATH", "")));
      // The input is sent as UTF-8, which Python on Windows would read in a local code page.
      program.environment().putIfAbsent("PYTHONIOENCODING", "utf-8");
    }
  }

  static String find(String searchPath) {
    List<File> folders =
        Stream.of(searchPath.replace("\"", "").split(File.pathSeparator, -1))
            .map(File::new)
            .filter(folder -> folder.isAbsolute() && !folder.getName().equals(STORE_ALIASES))
            .toList();
    for (String name : NAMES) {
      for (File folder : folders) {
        File windowsProgram = new File(folder, name + ".exe");
        if (Platform.isWindows() && windowsProgram.isFile()) {
          return windowsProgram.getPath(); // Its bare name might find the Store's first.
        }
        if (!Platform.isWindows() && new File(folder, name).canExecute()) {
          return name;
        }
      }
    }
    return NAMES.get(0);
  }
}
