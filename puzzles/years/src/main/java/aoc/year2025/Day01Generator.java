package aoc.year2025;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Rotations of 1 to 999 clicks. Many are aimed to stop at 0 or just beside it, and the next one
 * then starts there. As in real inputs, none is a whole number of turns.
 */
@AutoService(Generator.class)
public final class Day01Generator implements Generator {
  private static final int POSITIONS = 100;

  private int dial = 50;

  @Override
  public String generate(Choices choices) {
    double aimed = choices.rate(0.35);
    double far = choices.rate(0.2);
    return choices.lines(
        choices.count(1, choices.between(4000, 4800)), () -> rotation(choices, aimed, far));
  }

  private String rotation(Choices choices, double aimed, double far) {
    int sense = choices.chance(0.5) ? -1 : 1;
    int target = choices.chance(aimed) ? choices.pick(List.of(0, 0, 0, 0, 1, POSITIONS - 1)) : dial;
    int clicks =
        target == dial
            ? choices.between(1, POSITIONS - 1)
            : Math.floorMod(sense * (target - dial), POSITIONS);
    int turns = choices.chance(far) ? choices.between(1, 9) : 0;
    dial = Math.floorMod(dial + sense * clicks, POSITIONS);
    return (sense < 0 ? "L" : "R") + (turns * POSITIONS + clicks);
  }
}
