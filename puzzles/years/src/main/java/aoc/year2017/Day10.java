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
 * <p>Techniques: simulation, modular arithmetic, hashing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How can you reverse a stretch that runs off the end of the list?</i>
 *
 * <p>Swap its first element with its last, its second with its last but one, and so on to the
 * middle, and take every index's remainder by the size of the list. Then the end of the list needs
 * no special case.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which of the many small steps have you checked by itself?</i>
 *
 * <p>There is no trick, only traps. The input is now text, commas included but without its line
 * break, and the extra lengths are added once. The position and the skip carry on from round to
 * round. Every byte of the result takes two hexadecimal digits, even if the first is zero.
 *
 * <h2>The code</h2>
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
