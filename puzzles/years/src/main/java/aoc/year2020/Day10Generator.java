package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Adapters in runs of up to four steps of 1 jolt, with steps of 3 between the runs and never one of
 * 2. The runs multiply the arrangements, so they get short before those could overflow.
 */
@AutoService(Generator.class)
public final class Day10Generator implements Generator {
  /** The arrangements of a run, by its number of steps. */
  private static final List<Integer> WAYS = List.of(1, 1, 2, 4, 7);

  private static final long MOST_ARRANGEMENTS = 1_000_000_000_000_000L;

  private final List<Integer> adapters = new ArrayList<>();
  private int jolts;
  private long arrangements = 1;

  @Override
  public String generate(Choices choices) {
    addRun(choices.between(1, 4));
    choices.list(
        choices.count(0, choices.between(26, 33)),
        () -> {
          jolts += 3;
          adapters.add(jolts);
          boolean mayGrow = arrangements < MOST_ARRANGEMENTS;
          return addRun(
              mayGrow ? choices.pick(List.of(0, 0, 1, 2, 3, 4, 4, 4)) : choices.between(0, 1));
        });
    return Layouts.joined("\n", choices.shuffled(adapters));
  }

  private int addRun(int steps) {
    for (int step = 0; step < steps; step++) {
      adapters.add(++jolts);
    }
    arrangements *= WAYS.get(steps);
    return steps;
  }
}
