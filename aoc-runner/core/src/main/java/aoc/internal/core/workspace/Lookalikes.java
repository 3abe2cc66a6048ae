package aoc.internal.core.workspace;

import aoc.api.PuzzleId;
import aoc.internal.kit.TextFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Finds a file that is named like a day's solution but gave no engine, and says what to do about
 * it.
 */
public final class Lookalikes {
  private static final Pattern SOURCE =
      Pattern.compile(".*\\.(java|kts?|scala|py|[mc]?js|ts|c|cc|cpp|rs|go|rb|hs)");
  private static final Pattern YEAR = Pattern.compile("20\\d\\d");

  private Lookalikes() {}

  public static Optional<String> advice(Workspace workspace, PuzzleId puzzle) {
    if (workspace.manifest().programs().stream()
        .anyMatch(program -> program.puzzle().equals(puzzle))) {
      return Optional.empty();
    }
    Pattern day = Pattern.compile("(?i)day[-_]?0?" + puzzle.day() + "(?!\\d)");
    return workspace.files().stream()
        .map(file -> workspace.root().relativize(file).toString())
        .filter(name -> SOURCE.matcher(name).matches() && day.matcher(name).find())
        .filter(name -> name.contains("" + puzzle.year()) || !YEAR.matcher(name).find())
        .filter(name -> !name.endsWith(".java") || !declaresSolver(workspace.root().resolve(name)))
        .findFirst()
        .map(
            name ->
                name
                    + " looks like "
                    + puzzle
                    + ", but is no solver: "
                    + (name.endsWith(".java")
                        ? "make its class extend aoc.toolkit.Day, with a method 'public Object part1(Input input)'"
                        : "aoc compiles only Java, so name it in a [[program]] of aoc.toml")
                    + ", or let 'aoc adopt .' run it as it is");
  }

  /** Such a file solves another year's puzzle, or its failure to load is reported elsewhere. */
  private static boolean declaresSolver(Path file) {
    try {
      return Pattern.compile("implements\\s+[\\w.]*Solver|extends\\s+[\\w.]*Day\\b|PuzzleId")
          .matcher(TextFile.toScan(Files.readAllBytes(file)))
          .find();
    } catch (IOException gone) {
      return true;
    }
  }
}
