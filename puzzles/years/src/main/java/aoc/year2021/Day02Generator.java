package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * Commands that never take the submarine above the surface. Up to the real length, the answer to
 * part 2 fits an int, as it just does for real inputs.
 */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  private static final int REAL_LENGTH = 1000;

  private long position;
  private long aim;
  private long depth;

  @Override
  public String generate(Choices choices) {
    int length = choices.count(2, REAL_LENGTH);
    String course = choices.lines(length, () -> command(choices));
    choices.assume(length > REAL_LENGTH || position * depth <= Integer.MAX_VALUE);
    return course;
  }

  private String command(Choices choices) {
    int units = choices.between(1, 9);
    if (choices.chance(0.41)) {
      position += units;
      depth += aim * units;
      return "forward " + units;
    }
    boolean up = choices.chance(0.38) && units <= aim;
    aim += up ? -units : units;
    return (up ? "up " : "down ") + units;
  }
}
