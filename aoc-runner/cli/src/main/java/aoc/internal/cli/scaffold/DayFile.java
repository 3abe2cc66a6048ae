package aoc.internal.cli.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.workspace.IdeFiles;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.kit.Installation;
import aoc.internal.kit.Platform;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The source file of a new day, in the workspace around a folder, or in a new one there.
 *
 * @param variant the name of a further engine, or {@link #GENERATOR}; empty for the day's solver
 * @param asked the language, if it is not left to the workspace
 */
public record DayFile(
    Surroundings surroundings, PuzzleId puzzle, String variant, Optional<String> asked) {
  /** In place of a variant's name, this makes a generator, which is always in Java. */
  static final String GENERATOR = "generator";

  /** A workspace takes in every folder below it, so the home folder never becomes one unasked. */
  private Workspace workspace() {
    Optional<Path> root = Workspace.find(here());
    if (root.isEmpty() && here().equals(Platform.home(surroundings.environment()))) {
      throw new BadInputException(
          "this would make your whole home folder a workspace; first do: mkdir advent && cd advent");
    }
    return new Workspace(root.orElse(here()));
  }

  private Path here() {
    return surroundings.folder();
  }

  public Path path() throws IOException {
    Language language = language();
    return language.isJava() ? javaPath() : program(language).path();
  }

  /**
   * Writes the file and whatever else the workspace lacks, and says what it did; false if the file
   * exists.
   */
  public boolean create(PrintWriter out) throws IOException {
    Language language = language();
    return language.isJava() ? createJava(language, out) : createProgram(program(language), out);
  }

  private boolean createJava(Language java, PrintWriter out) throws IOException {
    if (!write(javaPath(), java.template(), out)) {
      return false;
    }
    Workspace workspace = workspace();
    IdeFiles.refresh(workspace, workspace.libraries());
    return true;
  }

  private boolean createProgram(ProgramDay program, PrintWriter out) throws IOException {
    if (!write(program.path(), program.source(), out)) {
      return false;
    }
    if (variant.isEmpty() && Files.exists(javaPath())) {
      makeWayFromJava(out);
    }
    program.register(out);
    return true;
  }

  /** A day's Java solver runs before any program, even if it is only an untouched template. */
  private void makeWayFromJava(PrintWriter out) throws IOException {
    Path java = here().relativize(javaPath());
    String untouched =
        templates().fill(Language.named(Language.JAVA, workspace().root()).template());
    if (Arrays.equals(Files.readAllBytes(javaPath()), untouched.getBytes(UTF_8))) {
      Files.delete(javaPath());
      out.println("Removed " + java + ", in which nothing was written yet.");
    } else {
      out.println(java + " still runs by default; --engine chooses another.");
    }
  }

  private boolean write(Path file, String template, PrintWriter out) throws IOException {
    boolean written = templates().write(file, template);
    startWorkspace(out);
    if (written) {
      out.println("Wrote " + here().relativize(file) + ".");
    }
    return written;
  }

  private Language language() throws IOException {
    if (variant.equals(GENERATOR)) {
      return new Language(Language.JAVA, Templates.builtIn("Generator.java"));
    }
    Workspace workspace = workspace();
    return asked.isPresent() || Workspace.find(here()).isEmpty()
        ? Language.named(asked.orElse(Language.JAVA), workspace.root())
        : Language.of(workspace);
  }

  private ProgramDay program(Language language) throws IOException {
    return new ProgramDay(workspace(), language, puzzle, variant, templates());
  }

  private Path javaPath() {
    Workspace workspace = workspace();
    return workspace
        .root()
        .resolve(workspace.hasBuildTool() ? "src/main/java" : "src")
        .resolve("year" + puzzle.year())
        .resolve(className() + ".java");
  }

  /** Writes a manifest, unless there is one. */
  public void startWorkspace(PrintWriter out) throws IOException {
    Workspace workspace = workspace();
    if (templates().create(workspace.root().resolve(Workspace.MANIFEST), "aoc.toml")) {
      out.println("Started a workspace in " + workspace.root() + ".");
      if (workspace.hasBuildTool()) {
        out.println(
            "For your own build and IDE, add this dependency:\n  " + dependency(workspace.root()));
      }
    }
  }

  private Templates templates() {
    return new Templates(
        Map.of(
            "year",
            "" + puzzle.year(),
            "day",
            "" + puzzle.day(),
            "dd",
            twoDigits(),
            "class",
            className(),
            "package",
            "year" + puzzle.year()));
  }

  private static String dependency(Path root) {
    return Files.exists(root.resolve("pom.xml"))
        ? "<dependency><groupId>aoc</groupId><artifactId>aoc-api</artifactId><version>"
            + Installation.version()
            + "</version><scope>system</scope><systemPath>${project.basedir}/.aoc/aoc-api.jar</systemPath></dependency>"
        : "implementation(files(\".aoc/aoc-api.jar\"))";
  }

  /** "Day07FastPath" for the engine fast-path. */
  private String className() {
    return Stream.of(variant.split("-"))
        .filter(word -> !word.isEmpty())
        .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
        .collect(joining("", "Day" + twoDigits(), ""));
  }

  private String twoDigits() {
    return (puzzle.day() < 10 ? "0" : "") + puzzle.day();
  }
}
