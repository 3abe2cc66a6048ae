package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 13: Point of Incidence.
 *
 * <p>Techniques: grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which rows face each other across a line?</i>
 *
 * <p>Go outwards from the line in pairs, until either side runs out; all the pairs must be equal.
 * Two equal rows side by side are not enough. For the vertical lines, transpose the pattern and use
 * the same code.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How wrong is the new line before the smudge is cleaned?</i>
 *
 * <p>By exactly one cell. So for each line, count the cells that differ from their reflections, and
 * take the line with one. No cell needs to be flipped, and the old line, with none, rules itself
 * out.
 */
@AutoService(Day.class)
public final class Day13 extends Day {

  @Override
  public List<Example> examples() {
    return List.of(Example.of("##.\n###\n..#\n\n#.#\n.##\n.##\n").part1(1 + 200).part2(100 + 2));
  }

  @Override
  public Object part1(Input input) {
    return summary(input, 0);
  }

  @Override
  public Object part2(Input input) {
    return summary(input, 1);
  }

  private static long summary(Input input, int smudges) {
    long summary = 0;
    for (List<Line> rows : input.trimmed().paragraphs()) {
      CharGrid pattern = CharGrid.of(rows, ".#");
      int[] notes =
          IntStream.concat(
                  mirrors(pattern.transposed(), smudges),
                  mirrors(pattern, smudges).map(above -> 100 * above))
              .toArray();
      if (notes.length != 1) {
        throw rows.get(0)
            .error("expected one line of reflection in this pattern, but found " + notes.length);
      }
      summary += notes[0];
    }
    return summary;
  }

  /** The horizontal mirrors, each as the number of rows above it. */
  private static IntStream mirrors(CharGrid pattern, int smudges) {
    return IntStream.range(1, pattern.height())
        .filter(above -> hasSmudges(pattern, above, smudges));
  }

  private static boolean hasSmudges(CharGrid pattern, int above, int smudges) {
    int found = 0;
    for (int up = above - 1, down = above;
        up >= 0 && down < pattern.height() && found <= smudges;
        up--, down++) {
      for (int x = 0; x < pattern.width(); x++) {
        found += pattern.get(x, up) == pattern.get(x, down) ? 0 : 1;
      }
    }
    return found == smudges;
  }
}
