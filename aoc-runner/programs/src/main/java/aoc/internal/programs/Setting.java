package aoc.internal.programs;

import java.util.List;
import java.util.Locale;

/** The keys of a {@code [[program]]} that may differ between days and parts. */
public enum Setting {
  FILES("", "a path"),
  BUILD(List.of(), "a command such as [\"make\"], or a list of commands"),
  REBUILD(false, "true or false"),
  DRIVER_FILE("", "a path inside the workspace"),
  DRIVER("", "source code"),
  COMMAND(List.of(), "a list of strings, such as [\"python3\", \"{file}\"]"),
  MAIN("", "the name of a class"),
  CALL(List.of(), "the name of a method, or a list of them"),
  ARGUMENTS(List.of(), "a list of strings"),
  LIBRARIES(List.of(), "a list such as [\"com.google.guava:guava:33.4.0-jre\"]"),
  JAVA(0L, "the oldest JDK that will do, such as 21"),
  IN_PLACE(false, "true or false"),
  FOLDER(".", "a path inside the workspace"),
  KEEP(List.of(), "a path inside the workspace, or a list of them"),
  INPUT(
      List.of(Scratch.STDIN),
      "\"stdin\", a relative path or \"classpath:NAME\", or a list of them"),
  FINAL_NEWLINE(true, "true or false"),
  ANSWER("", "a line with one {} where the answer is, such as \"Part 1: {}\", or \"{picture}\""),
  LINE(-1L, "1 for the first line that fits 'answer', -1 for the last, and so on");

  @SuppressWarnings("ImmutableEnumChecker") // A string, a number, a boolean or a List.of.
  private final Object byDefault;

  private final String shape;

  Setting(Object byDefault, String shape) {
    this.byDefault = byDefault;
    this.shape = shape;
  }

  /** Its name in {@code aoc.toml}. */
  public String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Object byDefault() {
    return byDefault;
  }

  /** What a value looks like, in words for the user. */
  public String shape() {
    return shape;
  }
}
