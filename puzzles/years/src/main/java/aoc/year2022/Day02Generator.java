package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Supplier;

/** Rounds of two letters. Some inputs favour a few of the nine pairs, and lack others. */
@AutoService(Generator.class)
public final class Day02Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    Supplier<String> round =
        choices.favouring(List.of("A X", "A Y", "A Z", "B X", "B Y", "B Z", "C X", "C Y", "C Z"));
    return choices.lines(choices.count(1, 2500), round);
  }
}
