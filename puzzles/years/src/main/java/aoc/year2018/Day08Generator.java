package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * A tree of up to six levels, whose nodes have fewer children the deeper they are. The metadata of
 * a parent names children more than once, and children that it lacks; in some inputs it has zeros.
 */
@AutoService(Generator.class)
public final class Day08Generator implements Generator {
  /** The ranges of a real node's children and metadata entries. */
  private record Level(int fewestChildren, int mostChildren, int fewestEntries, int mostEntries) {}

  private static final List<Level> LEVELS =
      List.of(
          new Level(7, 9, 11, 11),
          new Level(6, 7, 2, 3),
          new Level(4, 5, 3, 5),
          new Level(3, 3, 4, 7),
          new Level(1, 1, 5, 9),
          new Level(0, 0, 6, 11));

  @Override
  public String generate(Choices choices) {
    return node(choices, 0, choices.chance(0.3) ? 0.05 : 0);
  }

  private static String node(Choices choices, int depth, double zeros) {
    Level level = LEVELS.get(depth);
    int real = choices.between(level.fewestChildren, level.mostChildren);
    // Only the root grows beyond its real size, which keeps the whole in proportion.
    int children = depth == 0 ? choices.count(1, real) : upTo(choices, 0, real);
    String below = choices.text(children, () -> " " + node(choices, depth + 1, zeros));
    int entries = upTo(choices, 1, choices.between(level.fewestEntries, level.mostEntries));
    int highest = children == 0 ? 9 : children + 2;
    return children
        + " "
        + entries
        + below
        + choices.text(
            entries, () -> " " + (choices.chance(zeros) ? 0 : choices.between(1, highest)));
  }

  private static int upTo(Choices choices, int least, int real) {
    return Math.min(real, choices.side(least, real));
  }
}
