package aoc.internal.cli.scaffold;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.kit.Words;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc new}. */
@Command(
    description = "Start a solver, a generator, a plugin project or CI. Nothing is overwritten.")
public final class NewCommand implements BuiltInCommand, Callable<ExitStatus> {
  private static final List<String> RESERVED = List.of("all", "bundled", "generator", "workspace");

  @Parameters(index = "0", arity = "0..1", paramLabel = "YEAR", description = "The event.")
  @Nullable Integer year;

  @Parameters(index = "1", arity = "0..1", paramLabel = "DAY", description = "The day.")
  @Nullable Integer day;

  @Option(
      names = "--variant",
      paramLabel = "NAME",
      description = "A further engine for the day, such as a slow but sure 'brute'.")
  @Nullable String variant;

  @Option(names = "--generator", description = "A generator of inputs for the day, not a solver.")
  boolean generator;

  @Option(
      names = "--language",
      paramLabel = "NAME",
      description =
          "java, python, or any that has a Day.NAME.template; by default the workspace's.")
  @Nullable String language;

  private final Surroundings surroundings;

  @Inject
  NewCommand(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  @Override
  public ExitStatus call() throws IOException {
    if (year == null || day == null) {
      throw new BadInputException(
          "say what to start: 'aoc new YEAR DAY', 'aoc new plugin DIR' or 'aoc new ci'");
    }
    PuzzleId puzzle = new PuzzleId(year, day);
    DayFile file =
        new DayFile(surroundings, puzzle, checkedVariant(), Optional.ofNullable(language));
    PrintWriter out = surroundings.terminal().out();
    if (Files.exists(file.path()) || !file.create(out)) {
      throw new BadInputException(
          surroundings.folder().relativize(file.path()) + " already exists, and was left as it is");
    }
    String which = puzzle.year() + " " + puzzle.day();
    if (generator) {
      out.println("Next, 'aoc generate " + which + " --size 0.01' shows what it makes.");
      return ExitStatus.OK;
    }
    if (variant != null) {
      out.println(
          "Next, 'aoc run %s --engine %s' runs it, and 'aoc fuzz %s' compares engines."
              .formatted(which, variant, which));
      out.println(
          "If it is too slow for a real input, let it %s for those."
              .formatted(
                  file.path().toString().endsWith(".java")
                      ? "throw a DeclinedException"
                      : "answer 'not solved yet'"));
      return ExitStatus.OK;
    }
    out.println("Next, 'aoc start " + which + "' does all of this:");
    out.println("  aoc example add " + which + " FILE --part 1 --expect VALUE");
    out.println("  aoc input add " + which + " FILE");
    out.println("  aoc run " + which + " --watch");
    return ExitStatus.OK;
  }

  private String checkedVariant() {
    if (generator && language != null && !language.equals(Language.JAVA)) {
      throw new BadInputException("a generator is written in Java: leave out --language");
    }
    if (variant == null) {
      return generator ? DayFile.GENERATOR : "";
    }
    if (generator) {
      throw new BadInputException("give either --variant or --generator");
    }
    if (!variant.matches("[a-z][a-z0-9]*(-[a-z][a-z0-9]+)*") || RESERVED.contains(variant)) {
      throw new BadInputException(
          "'%s' cannot name an engine: use lower-case words with dashes, such as brute or fast-path, other than %s"
              .formatted(variant, String.join(", ", RESERVED)));
    }
    return variant;
  }

  @Command(name = "ci", description = "Write a GitHub Actions workflow that checks your solvers.")
  ExitStatus ci(
      @Option(
              names = "--from",
              paramLabel = "URL",
              description =
                  "The git repository of aoc; by default the one that this was built from.")
          @Nullable String from,
      @Option(
              names = "--ref",
              paramLabel = "REF",
              description = "Its commit or tag; by default that of this build.")
          @Nullable String ref,
      @Option(
              names = "--pack",
              paramLabel = "FILE",
              description = "The pack; by default the one beside aoc.toml, or aoc.age.")
          @Nullable Path pack)
      throws IOException {
    new Workflow(surroundings.folder()).write(from, ref, pack, surroundings.terminal().out());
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
    out.println("  cd " + Words.forShell(folder.toString()));
    project.steps().forEach(step -> out.println("  " + step));
    return ExitStatus.OK;
  }
}
