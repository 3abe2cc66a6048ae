package aoc.internal.kit;

import java.io.File;
import java.nio.file.Path;
import java.util.Map;

/** The operating system. */
public final class Platform {
  private Platform() {}

  public static boolean isWindows() {
    return File.separatorChar == '\\';
  }

  /** The user's home folder. */
  public static Path home(Map<String, String> environment) {
    return Path.of(environment.getOrDefault("HOME", System.getProperty("user.home")));
  }
}
