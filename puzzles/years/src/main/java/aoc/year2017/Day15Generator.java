package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.List;

/** Two different starting values of up to three digits. */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  private static final int LARGEST = 999;

  @Override
  public String generate(Choices choices) {
    List<Integer> starts = choices.distinct(2, () -> choices.between(1, LARGEST));
    return "Generator A starts with %s\nGenerator B starts with %s"
        .formatted(starts.get(0), starts.get(1));
  }
}
