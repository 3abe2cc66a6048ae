package aoc.year2025;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Six different shapes that each span a box of 3 by 3, and regions. As in real inputs, no region
 * needs any packing: either each present can have a box of its own, with at most one box to spare,
 * or the presents have a few more cells than the region.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final int BOX = 3;
  private static final List<Integer> CELLS = List.of(5, 6, 7, 7, 7, 7);

  private final List<CharGrid> shapes = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    List<Integer> cells = choices.shuffled(CELLS);
    StringBuilder text = new StringBuilder();
    for (int count : cells) {
      CharGrid shape = choices.until(() -> shape(choices, count), made -> !shapes.contains(made));
      text.append(shapes.size()).append(":\n").append(shape).append("\n\n");
      shapes.add(shape);
    }
    return text + choices.lines(choices.count(1, 1000), () -> region(choices, cells));
  }

  /** A whole row and a whole column, and more cells beside them. */
  private static CharGrid shape(Choices choices, int cells) {
    CharGrid shape = new CharGrid(BOX, BOX, '.');
    int row = choices.between(0, BOX - 1);
    int column = choices.between(0, BOX - 1);
    for (int i = 0; i < BOX; i++) {
      shape.set(i, row, '#');
      shape.set(column, i, '#');
    }
    while (shape.count('#') < cells) {
      List<Point> beside =
          shape.findAll('.').stream()
              .filter(free -> free.neighbours().stream().anyMatch(next -> shape.get(next) == '#'))
              .toList();
      shape.set(choices.pick(beside), '#');
    }
    return shape;
  }

  private static String region(Choices choices, List<Integer> cells) {
    int width = choices.side(2 * BOX, choices.between(35, 50));
    int length = choices.side(2 * BOX, choices.between(35, 50));
    int boxes = (width / BOX) * (length / BOX);
    List<Integer> counts =
        choices.chance(0.5)
            ? counts(choices, cells, width * length + 1)
            : counts(choices, Collections.nCopies(cells.size(), 1), boxes - choices.between(0, 1));
    return width + "x" + length + ": " + Layouts.joined(" ", counts);
  }

  /**
   * Roughly equal counts of presents whose costs just reach a total. One of them makes up the rest.
   */
  private static List<Integer> counts(Choices choices, List<Integer> costs, int total) {
    int even = total / costs.stream().mapToInt(cost -> cost).sum();
    List<Integer> counts =
        choices.each(costs, cost -> choices.between(even * 4 / 5, even * 11 / 10));
    int last = choices.between(0, costs.size() - 1);
    counts.set(last, 0);
    int rest =
        total - IntStream.range(0, costs.size()).map(i -> counts.get(i) * costs.get(i)).sum();
    counts.set(last, (rest + costs.get(last) - 1) / costs.get(last));
    return counts;
  }
}
