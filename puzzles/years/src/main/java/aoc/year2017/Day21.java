package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 21: Fractal Art.
 *
 * <p>A square of size 3 grows to 4, 6 and 9, and then falls into nine squares of size 3 that never
 * affect each other again. So it is enough to count how many there are of each such square, three
 * iterations at a time.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  static final Parameter ITERATIONS =
      Parameter.of("iterations", 5, "how often the image is enhanced").inPart2(18);
  private static final List<String> START = List.of(".#.", "..#", "###");

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
"""
../.. => #../.../...
#./.. => ##./#../...
##/.. => #../.../...
#./.# => #../.../...
##/#. => .../.../...
##/## => #../.../...
.#./..#/### => #.../..../.##./.#..
#../.../... => ##../##../..../...#
##./#../... => #..#/..../..../#...
.../.../... => ..../.#../..../....
""")
            .part1(74)
            .part2(1014447));
  }

  @Override
  public Object part1(Input input) {
    return pixelsOn(input);
  }

  @Override
  public Object part2(Input input) {
    return pixelsOn(input);
  }

  private static long pixelsOn(Input input) {
    Map<CharGrid, CharGrid> rules = rules(input);
    Counter<CharGrid> images = Counter.of(List.of(CharGrid.of(START)));
    for (int left = input.getInt(ITERATIONS, 0, 50); left > 0; left--) {
      Counter<CharGrid> next = new Counter<>();
      images
          .asMap()
          .forEach(
              (image, count) -> {
                CharGrid larger = enhanced(image, rules);
                if (larger.width() < 9) {
                  next.add(larger, count);
                } else {
                  for (int i = 0; i < 9; i++) {
                    next.add(square(larger, i % 3, i / 3, 3), count);
                  }
                }
              });
      images = next;
    }
    return images.asMap().entrySet().stream()
        .mapToLong(entry -> entry.getKey().count('#') * entry.getValue())
        .sum();
  }

  private static CharGrid enhanced(CharGrid image, Map<CharGrid, CharGrid> rules) {
    int size = image.width() % 2 == 0 ? 2 : 3;
    int across = image.width() / size;
    CharGrid larger = new CharGrid(across * (size + 1), across * (size + 1), '.');
    for (int row = 0; row < across; row++) {
      for (int column = 0; column < across; column++) {
        CharGrid square = square(image, column, row, size);
        CharGrid output = rules.get(square);
        if (output == null) {
          throw new BadInputException("no rule matches " + square.toString().replace('\n', '/'));
        }
        Point corner = new Point(column, row).times(size + 1);
        output.points().forEach(point -> larger.set(corner.plus(point), output.get(point)));
      }
    }
    return larger;
  }

  private static CharGrid square(CharGrid image, int column, int row, int size) {
    CharGrid square = new CharGrid(size, size, '.');
    for (int y = 0; y < size; y++) {
      for (int x = 0; x < size; x++) {
        square.set(x, y, image.get(column * size + x, row * size + y));
      }
    }
    return square;
  }

  /** The output for each pattern, in all its eight orientations. */
  private static Map<CharGrid, CharGrid> rules(Input input) {
    Map<CharGrid, CharGrid> rules = new HashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> sides = line.fields("{} => {}");
      int size = sides.get(0).split("/").size() == 2 ? 2 : 3;
      CharGrid pattern = pattern(sides.get(0), size);
      CharGrid output = pattern(sides.get(1), size + 1);
      if (!rules.getOrDefault(pattern, output).equals(output)) {
        throw line.error("an earlier rule gives this pattern another output");
      }
      for (int turn = 0; turn < 4; turn++, pattern = pattern.turnedRight()) {
        rules.put(pattern, output);
        rules.put(pattern.transposed(), output);
      }
    }
    return rules;
  }

  private static CharGrid pattern(Line text, int size) {
    text.only("#./");
    List<Line> rows = text.split("/");
    if (rows.size() != size || rows.stream().anyMatch(row -> row.length() != size)) {
      throw text.expected("a square of size " + size);
    }
    return CharGrid.of(rows);
  }
}
