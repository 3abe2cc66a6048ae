package aoc.internal.cli.scaffold;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Surroundings;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc new}. */
@Command(description = "Start a solver, or a plugin project. Nothing is overwritten.")
public final class NewCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Parameters(index = "0", arity = "0..1", paramLabel = "YEAR", description = "The event.")
  @Nullable Integer year;

  @Parameters(index = "1", arity = "0..1", paramLabel = "DAY", description = "The day.")
  @Nullable Integer day;

  private final Surroundings surroundings;

  @Inject
  NewCommand(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  @Override
  public ExitStatus call() throws IOException {
    if (year == null || day == null) {
      throw new BadInputException("say what to start: 'aoc new YEAR DAY', or 'aoc new plugin DIR'");
    }
    PuzzleId puzzle = new PuzzleId(year, day);
    DayFile file = new DayFile(surroundings.folder(), puzzle);
    PrintWriter out = surroundings.terminal().out();
    if (Files.exists(file.path()) || !file.create(out)) {
      throw new BadInputException(
          surroundings.folder().relativize(file.path()) + " already exists, and was left as it is");
    }
    String which = puzzle.year() + " " + puzzle.day();
    out.println("Next, 'aoc start " + which + "' does all of this:");
    out.println("  aoc example add " + which + " FILE --part 1 --expect VALUE");
    out.println("  aoc input add " + which + " FILE");
    out.println("  aoc run " + which + " --watch");
    return ExitStatus.OK;
  }

  @Command(name = "plugin", description = "Write a Maven project that builds a plugin.")
  ExitStatus plugin(
      @Parameters(paramLabel = "DIR", description = "A new or empty folder; it names the plugin.")
          Path folder,
      @Option(names = "--cube-engine", description = "A Conway Cubes engine, not a solver.")
          boolean cubeEngine)
      throws IOException {
    PluginProject project =
        new PluginProject(surroundings.folder().resolve(folder).normalize(), cubeEngine);
    project.write();
    PrintWriter out = surroundings.terminal().out();
    out.println("Wrote a plugin project in " + folder + ". Next:");
    out.println("  cd " + shellWord(folder.toString()));
    project.steps().forEach(step -> out.println("  " + step));
    return ExitStatus.OK;
  }

  private static String shellWord(String text) {
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
