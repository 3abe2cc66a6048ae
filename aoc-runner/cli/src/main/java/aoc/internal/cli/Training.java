package aoc.internal.cli;

import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.store.Hashes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs the commands that the current folder lists, so that {@link StartupArchive} can archive the
 * classes they load.
 */
public final class Training {
  private Training() {}

  /** The first argument is a new folder, in which a workspace is made. */
  public static void main(String[] args) throws IOException {
    Hashes.prepare();
    Surroundings here = Surroundings.real(Path.of(""));
    run("commands.txt", here);

    Path workspace = Files.createDirectory(Path.of(args[0]));
    // A key of any kind brings in the TOML parser.
    Files.writeString(workspace.resolve(Workspace.MANIFEST), "libraries = []\n");
    run(
        "workspace.txt",
        new Surroundings(here.environment(), workspace, here.terminal(), here.time()));
    System.exit(0);
  }

  private static void run(String list, Surroundings surroundings) throws IOException {
    Cli cli = new Cli(surroundings);
    for (String line : Files.readAllLines(Path.of(list))) {
      if (!line.isBlank() && !line.startsWith("#")) {
        cli.run(List.of(line.split(" ", -1)));
      }
    }
  }
}
