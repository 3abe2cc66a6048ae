package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Point;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 8: Space Image Format.
 *
 * <p>Techniques: strings, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do you need rows and columns to count a layer's digits?</i>
 *
 * <p>You do not. Cut the line into pieces of width times height digits, and count within each.
 * Strip the line's end first, or it becomes a last layer with no zeros at all.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>For one pixel, which layer decides?</i>
 *
 * <p>The first layer whose digit there is not transparent decides. Print the result row by row,
 * with a space for black and a solid character for white, and read the letters.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  static final Parameter WIDTH = Parameter.of("width", 25, "the image's width");
  static final Parameter HEIGHT = Parameter.of("height", 6, "the image's height");

  @Override
  public List<Example> examples() {
    // The front layer has no 0, six 1s and eighteen 2s. The one behind adds the foot of the letter.
    return List.of(
        Example.of("1222".repeat(6) + "0000".repeat(5) + "0111\n")
            .with(WIDTH, 4)
            .part1(108)
            .part2("L"));
  }

  @Override
  public Object part1(Input input) {
    String layer =
        Require.best(layers(input), each -> -count(each, '0'), "layer with the fewest zeros");
    return count(layer, '1') * count(layer, '2');
  }

  @Override
  public Object part2(Input input) {
    List<String> layers = layers(input);
    input.trimmed().line().only("012");
    CharGrid image = new CharGrid(input.getInt(WIDTH), input.getInt(HEIGHT), '.');
    for (Point pixel : image.points()) {
      char colour =
          layers.stream()
              .map(layer -> layer.charAt(pixel.y() * image.width() + pixel.x()))
              .filter(digit -> digit != '2')
              .findFirst()
              .orElseThrow(
                  () -> new BadInputException("pixel " + pixel + " is transparent in every layer"));
      image.set(pixel, colour == '1' ? '#' : '.');
    }
    return image;
  }

  private static long count(String layer, char digit) {
    return layer.chars().filter(each -> each == digit).count();
  }

  private static List<String> layers(Input input) {
    int size = input.getInt(WIDTH, 1, 10_000) * input.getInt(HEIGHT, 1, 10_000);
    Line line = input.trimmed().line();
    String digits = line.only("0123456789");
    if (digits.length() % size != 0) {
      throw line.slice(digits.length() / size * size)
          .expected("a whole layer of " + size + " digits");
    }
    return IntStream.range(0, digits.length() / size)
        .mapToObj(i -> digits.substring(i * size, (i + 1) * size))
        .toList();
  }
}
