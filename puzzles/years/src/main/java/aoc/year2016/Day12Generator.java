package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A program of our own. It doubles register a again and again, more often if c is set, and then
 * changes it a little in a few steps. Every loop counts a positive number down, so the program
 * ends.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  /**
   * With these, the parts take about a million and thirty million instructions, as real ones do.
   */
  private static final int DOUBLINGS = 14;

  private static final int MORE_DOUBLINGS = 5;

  @Override
  public String generate(Choices choices) {
    int doublings = Math.min(DOUBLINGS, choices.side(1, DOUBLINGS));
    int more = Math.min(MORE_DOUBLINGS, choices.side(1, MORE_DOUBLINGS));
    return """
        cpy %s a
        cpy %s d
        jnz c 2
        cpy %s d
        cpy a b
        inc a
        dec b
        jnz b -2
        dec d
        jnz d -5
        """
            .formatted(choices.between(10, 25), doublings + more, doublings)
        + choices.lines(choices.count(0, 4), () -> step(choices));
  }

  private static String step(Choices choices) {
    char counter = choices.pick("bcd");
    String change = choices.chance(0.3) ? "dec a" : "inc a";
    return choices.chance(0.6)
        ? "cpy %s %s\n%s\ndec %2$s\njnz %2$s -2".formatted(choices.between(1, 20), counter, change)
        : "jnz %s 2\n%s".formatted(choices.pick("01c"), change);
  }
}
