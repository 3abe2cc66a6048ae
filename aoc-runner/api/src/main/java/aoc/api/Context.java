package aoc.api;

import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What the host offers a plugin. Only the host implements it, and it may gain methods.
 *
 * @since 1.0
 */
public interface Context {
  /** Every provider of a service, across all plugins; those that fail to load are left out. */
  <T> List<T> services(Class<T> type);

  /** Every solver, in calendar order, with each puzzle's default engine first. */
  List<Solver> solvers();

  /** The input that the current profile holds for a puzzle. */
  Optional<Input> input(PuzzleId puzzle);

  /** The current profile's known answer for exactly this input text. */
  Optional<Answer> knownAnswer(PuzzleId puzzle, Part part, Input input);

  /** Standard input. */
  InputStream in();

  /** Where results go. {@code System.out} does not lead here: it goes to standard error. */
  PrintWriter out();

  /** Where notes go. */
  PrintWriter err();

  /** The form that results should take. */
  Format format();

  /** Whether {@link #out()} is a terminal that may be sent ANSI colours. */
  boolean colour();

  /** Starts a progress display, which appears only on a terminal and after a moment. Close it. */
  Progress progress(String task);

  /**
   * The jars and folders that were loaded as plugins, for a command that tells the user how to run
   * something again with {@code --plugin}.
   *
   * @since 1.1
   */
  default List<Path> pluginPaths() {
    return List.of();
  }
}
