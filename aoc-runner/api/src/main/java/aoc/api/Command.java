package aoc.api;

import java.io.IOException;
import java.util.List;

/**
 * Adds a command such as {@code aoc life}. Found by ServiceLoader whenever help is shown, so keep
 * this class cheap and let {@link #run} load the real ones. A built-in name cannot be taken.
 *
 * @since 1.0
 */
public interface Command {
  /** The word after {@code aoc}. */
  String name();

  /** One line for {@code aoc --help}. */
  String summary();

  /**
   * Runs the command. The host has taken {@code --plugin}, {@code --profile}, {@code --format} and
   * {@code --debug} out of the arguments. It reports a {@link BadInputException} with exit 2 and an
   * {@link IOException} with exit 3.
   *
   * @throws BadInputException if the arguments, or a file that they name, are at fault
   * @throws IOException if storage or the network fails
   */
  ExitStatus run(List<String> args, Context context) throws IOException;

  /** The words that may follow these complete arguments, for the shell's completion. */
  default List<String> complete(List<String> args, Context context) {
    return List.of();
  }
}
