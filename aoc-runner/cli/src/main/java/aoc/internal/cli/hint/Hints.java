package aoc.internal.cli.hint;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.cli.hint.SolverSources.File;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.SolverHeader;
import aoc.internal.site.PageText;
import java.util.List;
import java.util.Optional;

/**
 * The hints of one puzzle. They are read from the source of its bundled solver, so nothing is run
 * or fetched, and neither a workspace nor a plugin has a say.
 */
public final class Hints {
  private final PuzzleId puzzle;
  private final List<File> sources;

  private Hints(PuzzleId puzzle, List<File> sources) {
    this.puzzle = puzzle;
    this.sources = sources;
  }

  /**
   * Finds a puzzle's hints.
   *
   * @throws BadInputException if it has no bundled solver
   */
  public static Hints of(PuzzleId puzzle) {
    List<File> sources = SolverSources.of(puzzle);
    if (sources.isEmpty()) {
      throw new BadInputException(
          "there is no hint for " + puzzle + ": hints come with a bundled solver, and it has none");
    }
    return new Hints(puzzle, sources);
  }

  /** What a level gives, and what it spoils. */
  public String describe(Level level) {
    return level + (level == Level.SOURCE && hasTwoParts() ? ", which holds both parts" : "");
  }

  /** Prints a hint for a person to read. A source has no heading, so that it can be saved. */
  public void show(Part part, Level level, Terminal terminal) {
    if (level != Level.SOURCE) {
      terminal.out().println(terminal.styled("1", puzzle + ", " + part + ": " + level) + "\n");
    }
    terminal.out().println(text(part, level, terminal.colour()));
    terminal.out().flush();
    if (level == Level.SOURCE) {
      unshown().ifPresent(terminal::note);
    }
  }

  boolean hasTwoParts() {
    return puzzle.parts().size() == 2;
  }

  /** The idea repeats the question, since it often begins with the reply. */
  String text(Part part, Level level, boolean colour) {
    return switch (level) {
      case QUESTION -> PageText.fragment(section(part).question(), colour);
      case IDEA ->
          PageText.fragment("<p>" + section(part).question() + section(part).idea(), colour);
      case SOURCE ->
          SolverSources.withHelpers(sources).stream()
              .map(file -> "// " + file.path() + "\n" + file.text().stripTrailing())
              .collect(joining("\n\n"));
    };
  }

  private SolverHeader.Section section(Part part) {
    return SolverHeader.of(sources.get(0).text()).parts().get(part.number() - 1);
  }

  private Optional<String> unshown() {
    List<String> paths = SolverSources.beyond(SolverSources.withHelpers(sources));
    return paths.isEmpty()
        ? Optional.empty()
        : Optional.of(
            "\nIt also uses these, which serve other days too. They are in lib/aoc-years-*.jar:\n  "
                + String.join("\n  ", paths));
  }
}
