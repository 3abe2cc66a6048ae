package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.function.Supplier;

/** Positive SNAFU numbers of up to twenty digits, so that their sum needs a long. */
@AutoService(Generator.class)
public final class Day25Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    Supplier<Character> digit = choices.favouring("012-=");
    return choices.lines(
        choices.count(1, choices.between(100, 135)),
        () ->
            choices.pick("12")
                + choices.text(choices.between(0, choices.chance(0.3) ? 19 : 18), digit));
  }
}
