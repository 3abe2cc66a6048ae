package aoc.internal.cli.scaffold;

import aoc.api.PuzzleId;
import aoc.internal.core.workspace.IdeFiles;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.kit.Installation;
import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * The source file of a new day, in the workspace around a folder, or in a new one there.
 *
 * @param suffix what follows the day's number in the class's name
 */
public record DayFile(Path here, PuzzleId puzzle, String suffix) {
  /** The suffix of a generator. Any other makes a solver. */
  static final String GENERATOR = "Generator";

  /** A workspace's own template, in its top folder. */
  private static final String OWN_TEMPLATE = "Day.java.template";

  public DayFile(Path here, PuzzleId puzzle) {
    this(here, puzzle, "");
  }

  public Workspace workspace() {
    return new Workspace(Workspace.find(here).orElse(here));
  }

  public Path path() {
    Workspace workspace = workspace();
    return workspace
        .root()
        .resolve(workspace.hasBuildTool() ? "src/main/java" : "src")
        .resolve("year" + puzzle.year())
        .resolve(className() + ".java");
  }

  /**
   * Writes the file and whatever else the workspace lacks, and says what it did; false if the file
   * exists.
   */
  public boolean create(PrintWriter out) throws IOException {
    Workspace workspace = workspace();
    Templates templates = templates();
    Path own = workspace.root().resolve(OWN_TEMPLATE);
    boolean isSolver = !suffix.equals(GENERATOR);
    boolean written =
        isSolver && Files.exists(own)
            ? templates.write(
                path(), UserFiles.read(own.toString(), InputStream.nullInputStream()).text())
            : templates.create(path(), isSolver ? "Day.java" : "Generator.java");
    startWorkspace(out);
    if (written) {
      IdeFiles.refresh(workspace, workspace.libraries());
      out.println("Wrote " + here.relativize(path()) + ".");
    }
    return written;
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

  private String className() {
    return "Day" + twoDigits() + suffix;
  }

  private String twoDigits() {
    return (puzzle.day() < 10 ? "0" : "") + puzzle.day();
  }
}
