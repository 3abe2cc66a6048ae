package aoc.internal.life.fuzz;

import static java.util.stream.Collectors.joining;

import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import java.util.stream.IntStream;

/** A small job, made from choices. Half use the puzzle's rule, since some engines run no other. */
record RandomJob(Job job) {
  /** The most cycles in 2, 3, 4, ... dimensions: a plain engine does these in a moment. */
  private static final int[] MAX_CYCLES = {12, 8, 7, 4, 3};

  private static final int USUAL_SIDE = 8;

  static RandomJob of(Choices choices, int maxDimensions) {
    int dimensions =
        choices.between(2, choices.chance(0.5) ? maxDimensions : Math.min(4, maxDimensions));
    // Now and then one side passes a machine word.
    boolean isLong = choices.chance(0.1) && dimensions <= 4;
    int mostCycles = MAX_CYCLES[Math.min(dimensions - 2, MAX_CYCLES.length - 1)];
    int cycles = choices.count(0, isLong ? mostCycles / 2 : mostCycles);
    Job job = Job.of(seed(choices, isLong), dimensions, cycles);
    return new RandomJob(choices.chance(0.5) ? job.withRule(rule(choices)) : job);
  }

  private static Seed seed(Choices choices, boolean isLong) {
    int longSide = isLong ? choices.between(50, 80) : choices.between(1, USUAL_SIDE);
    int shortSide = choices.between(1, isLong ? 3 : USUAL_SIDE);
    boolean tall = choices.chance(0.5);
    double density = choices.between(20, 80) / 100.0;
    CharGrid grid =
        choices.grid(
            choices.count(1, tall ? shortSide : longSide),
            choices.count(1, tall ? longSide : shortSide),
            () -> choices.chance(density) ? '#' : '.');
    return Seed.of(grid.width(), grid.height(), (x, y) -> grid.get(x, y) == '#');
  }

  private static Rule rule(Choices choices) {
    int largest = choices.between(2, choices.chance(0.2) ? 28 : 8);
    return Rule.parse("B" + counts(choices, 1, largest) + "/S" + counts(choices, 0, largest));
  }

  private static String counts(Choices choices, int least, int most) {
    return choices
        .each(
            IntStream.rangeClosed(least, most).boxed().toList(),
            count -> choices.chance(1.0 / 3) ? count + "," : "")
        .stream()
        .collect(joining());
  }

  /** Shrinking prefers what is shorter in print, and the puzzle's own rule is the simplest. */
  @Override
  public String toString() {
    return "%s %s %s\n%s"
        .formatted(
            job.dimensions(),
            job.cycles(),
            job.rule().equals(Rule.CONWAY) ? "" : job.rule(),
            job.seed());
  }
}
