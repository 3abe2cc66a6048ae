package aoc.internal.kit;

import java.io.File;

/** The operating system. */
public final class Platform {
  private Platform() {}

  public static boolean isWindows() {
    return File.separatorChar == '\\';
  }
}
