package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/** As many locks as keys, all different and in any order, with pins of every height from 0 to 5. */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  private static final int COLUMNS = 5;
  private static final int ROWS = 7;

  /** There are only 7776 different locks. */
  private static final int MOST = 2500;

  @Override
  public String generate(Choices choices) {
    int count = Math.min(MOST, choices.count(1, 250));
    List<String> schematics = choices.distinct(count, () -> schematic(choices, '#', '.'));
    schematics.addAll(choices.distinct(count, () -> schematic(choices, '.', '#')));
    return String.join("\n\n", choices.shuffled(schematics));
  }

  private static String schematic(Choices choices, char top, char bottom) {
    List<Integer> depths = choices.list(COLUMNS, () -> choices.between(1, ROWS - 1));
    return Layouts.grid(
            choices, COLUMNS, ROWS, place -> place.y() < depths.get(place.x()) ? top : bottom)
        .toString();
  }
}
