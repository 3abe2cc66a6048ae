package aoc.internal.patterns;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.api.Grid;
import aoc.api.Input;
import aoc.api.Line;
import java.util.List;
import java.util.Optional;

/**
 * What a pattern file holds.
 *
 * @param rule the rule that the file names, birth first ({@code B3/S23}); not checked here
 */
public record PatternFile(Pattern pattern, Optional<String> rule) {
  /**
   * Reads RLE, a {@code .cells} file or a grid of {@code #} and {@code .}. The content decides
   * which, since standard input has no extension. Throws {@link BadInputException} with the place.
   */
  public static PatternFile read(Input input) {
    List<Line> lines =
        Input.of(input.text().lines().map(String::stripTrailing).collect(joining("\n"))).lines();
    if (Rle.recognises(lines)) {
      return Rle.read(lines);
    }
    return new PatternFile(
        CellsFormat.recognises(lines) ? CellsFormat.read(lines) : grid(lines), Optional.empty());
  }

  private static Pattern grid(List<Line> lines) {
    Grid grid = Grid.of(lines, "#.");
    return Pattern.of(grid.width(), grid.height(), (x, y) -> grid.at(x, y) == '#');
  }
}
