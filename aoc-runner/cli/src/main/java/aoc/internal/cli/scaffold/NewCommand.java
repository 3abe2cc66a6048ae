package aoc.internal.cli.scaffold;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.workspace.Installation;
import aoc.internal.core.workspace.Workspace;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc new}. */
@Command(description = "Start a solver, or a plugin project. Nothing is overwritten.")
public final class NewCommand implements Callable<ExitStatus> {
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
    Path here = surroundings.folder();
    Path root = Workspace.find(here).orElse(here);
    String className = (day < 10 ? "Day0" : "Day") + day;
    Path source = root.resolve("src/year" + year + "/" + className + ".java");
    Templates templates =
        new Templates(Map.of("year", "" + year, "day", "" + day, "class", className));
    if (!templates.create(source, "Day.java")) {
      throw new BadInputException(
          here.relativize(source) + " already exists, and was left as it is");
    }
    PrintWriter out = surroundings.terminal().out();
    if (templates.create(root.resolve(Workspace.MANIFEST), "aoc.toml")) {
      out.println("Started a workspace in " + root + ".");
    }
    prepareForIdes(root, templates);
    String which = puzzle.year() + " " + puzzle.day();
    out.println("Wrote " + here.relativize(source) + ". Next:");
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

  /**
   * Eclipse's project files, which VS Code and IntelliJ IDEA read too, and the jars that they name.
   */
  private static void prepareForIdes(Path root, Templates templates) throws IOException {
    templates.create(root.resolve(".aoc/.gitignore"), "ignore-all");
    for (String artifact : List.of("aoc-api", "aoc-day17-api")) {
      for (String kind : List.of("", "-sources")) {
        Path jar = Installation.artifact(artifact, kind + ".jar");
        Files.copy(
            jar,
            root.resolve(".aoc/" + artifact + kind + ".jar"),
            StandardCopyOption.REPLACE_EXISTING);
      }
    }
    templates.create(root.resolve(".classpath"), "classpath");
    templates.create(root.resolve(".project"), "project");
  }

  private static String shellWord(String text) {
    return text.matches("[\\w./-]+") ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
