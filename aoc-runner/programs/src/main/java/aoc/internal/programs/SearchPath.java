package aoc.internal.programs;

import static java.util.stream.Collectors.joining;

import java.io.File;
import java.io.IOException;
import java.util.stream.Stream;

/** The folders of the variable {@code PATH}. */
public final class SearchPath {
  private SearchPath() {}

  /** Whether there is a program of this name. */
  public static boolean has(String program) {
    return folders().anyMatch(folder -> new File(folder, program).canExecute());
  }

  /** With its links followed. A version manager may put one in a folder that a sandbox hides. */
  static String withoutLinks() {
    return folders().map(SearchPath::real).collect(joining(File.pathSeparator));
  }

  private static Stream<String> folders() {
    return Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1));
  }

  private static String real(String folder) {
    try {
      return new File(folder).isAbsolute() ? new File(folder).getCanonicalPath() : folder;
    } catch (IOException e) {
      return folder;
    }
  }
}
