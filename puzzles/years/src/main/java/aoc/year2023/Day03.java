package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Day 3: Gear Ratios.
 *
 * <p>Techniques: grids, parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is it easier to start from the numbers, or from the symbols?</i>
 *
 * <p>Find each run of digits, and look for a symbol in the frame of cells around it. A number may
 * end at the edge of its row, the same value may occur in several places, and a minus is a symbol
 * and not a sign.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can you turn "the symbols of a number" round?</i>
 *
 * <p>Whenever a number's frame holds a star, add the number to a list for that star's position.
 * Then take the lists of exactly two. Going by frames counts a number once, even if several of its
 * digits touch the star.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  private static final String SYMBOLS = "!\"#$%&'()*+,-/:;<=>?@[\\]^_`{|}~";

  private record Label(long value, List<Point> symbols) {}

  private record Sums(long partNumbers, long gearRatios) {}

  private final Function<Input, Sums> sums = shared(Day03::inspect);

  @Override
  public List<Example> examples() {
    return List.of(Example.of("12.5..\n.*...#\n7...30\n").part1(12 + 7 + 30).part2(12 * 7));
  }

  @Override
  public Object part1(Input input) {
    return sums.apply(input).partNumbers();
  }

  @Override
  public Object part2(Input input) {
    return sums.apply(input).gearRatios();
  }

  private static Sums inspect(Input input) {
    List<Line> rows = input.trimmed().lines();
    CharGrid schematic = CharGrid.of(rows, ".0123456789" + SYMBOLS);
    long partNumbers = 0;
    Map<Point, List<Long>> byStar = new HashMap<>();
    for (Label label : labels(rows, schematic)) {
      partNumbers += label.symbols().isEmpty() ? 0 : label.value();
      for (Point symbol : label.symbols()) {
        if (schematic.get(symbol) == '*') {
          byStar.computeIfAbsent(symbol, unused -> new ArrayList<>()).add(label.value());
        }
      }
    }
    return new Sums(
        partNumbers,
        byStar.values().stream()
            .filter(numbers -> numbers.size() == 2)
            .mapToLong(numbers -> numbers.get(0) * numbers.get(1))
            .reduce(0, Math::addExact));
  }

  private static List<Label> labels(List<Line> rows, CharGrid schematic) {
    List<Label> labels = new ArrayList<>();
    for (int y = 0; y < schematic.height(); y++) {
      for (int start = 0, end = 0; start < schematic.width(); start = ++end) {
        while (Character.isDigit(schematic.get(end, y))) {
          end++;
        }
        if (end > start) {
          labels.add(
              new Label(
                  rows.get(y).slice(start, end).toInt(), symbolsAround(schematic, start, end, y)));
        }
      }
    }
    return labels;
  }

  private static List<Point> symbolsAround(CharGrid schematic, int start, int end, int row) {
    List<Point> symbols = new ArrayList<>();
    for (int y = row - 1; y <= row + 1; y++) {
      for (int x = start - 1; x <= end; x++) {
        if (SYMBOLS.indexOf(schematic.get(x, y)) >= 0) {
          symbols.add(new Point(x, y));
        }
      }
    }
    return symbols;
  }
}
