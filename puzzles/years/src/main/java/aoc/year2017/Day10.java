package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.HexFormat;
import java.util.List;

/**
 * Day 10: Knot Hash.
 *
 * <p>Part 1 is one round of {@link KnotHash} on numbers. Part 2 is the whole hash of the same line,
 * read as text.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  static final Parameter MARKS =
      Parameter.of("marks", KnotHash.MARKS, "the size of the circle in part 1");

  @Override
  public List<Example> examples() {
    // Only the first twist reaches the start of the circle, and leaves 9 and 8 there.
    return List.of(Example.of("10,4,7\n").part1(72).part2("c9f3a4d507179349a67f81347fe74336"));
  }

  @Override
  public Object part1(Input input) {
    int size = input.getInt(MARKS, 2, 10_000);
    int[] lengths =
        input.trimmed().line().split(",").stream()
            .mapToInt(piece -> piece.ints("{}", 0, size)[0])
            .toArray();
    int[] marks = KnotHash.twist(size, lengths, 1);
    return marks[0] * marks[1];
  }

  @Override
  public Object part2(Input input) {
    return HexFormat.of()
        .formatHex(KnotHash.of(input.text().isBlank() ? "" : KnotHash.key(input.trimmed().line())));
  }
}
