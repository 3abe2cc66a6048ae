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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 21: Fractal Art.
 *
 * <p>Techniques: grids, symmetry, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In how many ways can a square be turned and flipped? Could the rule book do that work,
 * once?</i>
 *
 * <p>In eight: four turns, and the four turns of its mirror image. Enter each rule into a map under
 * all eight forms of its pattern, and a square is then one look-up.
 *
 * <pre>{@code
 * ##.   ..#   ...   ...        .##   ...   ...   #..
 * ...   ..#   ...   #..        ...   ..#   ...   #..
 * ...   ...   .##   #..        ...   ..#   ##.   ...
 * four turns                   and those of the mirror image
 * }</pre>
 *
 * <p>In each iteration, cut the image into squares, look each one up, and lay the outputs side by
 * side in the same order. There are two traps. An output is never turned or flipped, however its
 * pattern was. And an even size is always cut into twos, even if three divides it too: the sizes
 * run 3, 4, 6, 9, and the 6 is cut into nine squares of 2.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How large does the image get? And is there a moment when its pieces stop affecting each
 * other?</i>
 *
 * <p>It reaches about five million pixels, so the same code will do if its look-ups are cheap. But
 * there is a short cut. Three iterations take a square of 3 to a square of 9, which is cut into
 * nine squares of 3, and no later cut joins those again:
 *
 * <pre>{@code
 *                              A B A     each letter is a square of 3
 * A  >  size 4  >  size 6  >   C A C
 *                              B B A     one A becomes 4 A, 3 B and 2 C
 * }</pre>
 *
 * <p>So forget where the squares lie, and keep only how many there are of each. Grow each different
 * square by itself for three iterations, and add its count to each of the nine that result: ten of
 * that A give 40 A, 30 B and 20 C. At the end, multiply each square's lit pixels by its count. Do
 * not split the image at size 4 or 6, where the next cuts run across the outputs.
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
      images = grown(images, rules);
    }
    return images.asMap().entrySet().stream()
        .mapToLong(entry -> entry.getKey().count('#') * entry.getValue())
        .sum();
  }

  /** One iteration of each different image. One that reaches size 9 falls into nine. */
  private static Counter<CharGrid> grown(Counter<CharGrid> images, Map<CharGrid, CharGrid> rules) {
    Counter<CharGrid> next = new Counter<>();
    for (Map.Entry<CharGrid, Long> image : images.asMap().entrySet()) {
      CharGrid larger = enhanced(image.getKey(), rules);
      List<CharGrid> pieces = larger.width() == 9 ? squares(larger, 3) : List.of(larger);
      pieces.forEach(piece -> next.add(piece, image.getValue()));
    }
    return next;
  }

  private static CharGrid enhanced(CharGrid image, Map<CharGrid, CharGrid> rules) {
    int size = image.width() % 2 == 0 ? 2 : 3;
    int across = image.width() / size;
    List<CharGrid> squares = squares(image, size);
    CharGrid larger = new CharGrid(across * (size + 1), across * (size + 1), '.');
    for (int i = 0; i < squares.size(); i++) {
      Point corner = new Point(i % across, i / across).times(size + 1);
      for (Point lit : output(squares.get(i), rules).findAll('#')) {
        larger.set(corner.plus(lit), '#');
      }
    }
    return larger;
  }

  /** An image cut into squares, in reading order. */
  private static List<CharGrid> squares(CharGrid image, int size) {
    List<CharGrid> squares = new ArrayList<>();
    for (int top = 0; top < image.height(); top += size) {
      for (int left = 0; left < image.width(); left += size) {
        squares.add(image.cropped(left, top, size, size));
      }
    }
    return squares;
  }

  private static CharGrid output(CharGrid square, Map<CharGrid, CharGrid> rules) {
    CharGrid output = rules.get(square);
    if (output == null) {
      throw new BadInputException("no rule matches " + square.toString().replace('\n', '/'));
    }
    return output;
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
      pattern.orientations().forEach(form -> rules.put(form, output));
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
