package aoc.year2017;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * A rule for every square of 2 by 2 and of 3 by 3, but for only one of those that turn or flip into
 * each other. So exactly one rule fits any square. Squares come in the order of binary numbers
 * whose lowest bit is at the top left, and each rule draws any pixels.
 */
@AutoService(Generator.class)
public final class Day21Generator implements Generator {
  private static final List<CharGrid> PATTERNS =
      Stream.concat(patterns(2).stream(), patterns(3).stream()).toList();

  @Override
  public String generate(Choices choices) {
    double lit = choices.pick(List.of(0.5, 0.5, 0.3, 0.7));
    return Layouts.joined("\n", choices.each(PATTERNS, pattern -> rule(choices, pattern, lit)));
  }

  private static String rule(Choices choices, CharGrid pattern, double lit) {
    int side = pattern.width() + 1;
    return written(pattern)
        + " => "
        + written(choices.grid(side, side, () -> choices.chance(lit) ? '#' : '.'));
  }

  private static List<CharGrid> patterns(int side) {
    List<CharGrid> patterns = new ArrayList<>();
    Set<CharGrid> covered = new HashSet<>();
    for (int bits = 0; bits < 1 << (side * side); bits++) {
      CharGrid square = new CharGrid(side, side, '.');
      for (int i = 0; i < side * side; i++) {
        square.set(i % side, i / side, ((bits >> i) & 1) == 1 ? '#' : '.');
      }
      if (!covered.contains(square)) {
        patterns.add(square);
      }
      for (int turn = 0; turn < 4; turn++) {
        square = square.turnedRight();
        covered.add(square);
        covered.add(square.transposed());
      }
    }
    return patterns;
  }

  private static String written(CharGrid square) {
    return Layouts.joined("/", Graphs.nodes(square.height()).stream().map(square::row).toList());
  }
}
