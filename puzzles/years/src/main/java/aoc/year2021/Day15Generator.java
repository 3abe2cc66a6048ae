package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A square of risks from 1 to 9, with more high ones than low. Some inputs have extra ones, which
 * make it worth going up or left.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  /** Each risk about as often as it is in real inputs. */
  private static final String RISKS = "1123456677888999999";

  @Override
  public String generate(Choices choices) {
    int side = choices.side(2, 100);
    double gapRate = choices.chance(0.5) ? 0.2 : 0;
    return choices
        .grid(side, side, () -> choices.chance(1 - gapRate) ? choices.pick(RISKS) : '1')
        .toString();
  }
}
