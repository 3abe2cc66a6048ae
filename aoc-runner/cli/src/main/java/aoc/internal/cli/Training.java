package aoc.internal.cli;

import aoc.internal.cli.common.Surroundings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs each line of a file as a command line, so that {@link StartupArchive} can archive the
 * classes they load.
 */
public final class Training {
  private Training() {}

  public static void main(String[] args) throws IOException {
    Cli cli = new Cli(Surroundings.real(Path.of("")));
    for (String line : Files.readAllLines(Path.of(args[0]))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        cli.run(List.of(line.split(" ", -1)));
      }
    }
    System.exit(0);
  }
}
