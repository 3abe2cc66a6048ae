package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;

/**
 * Jump offsets of at most 2, none of which leads back past the start. An offset only falls from 3
 * to 2, so in both parts the way out is at the far end.
 */
@AutoService(Generator.class)
public final class Day05Generator implements Generator {
  /** The jumps of part 2 grow with the cube of the length. */
  private static final int LONGEST = 1500;

  @Override
  public String generate(Choices choices) {
    int count = Math.min(LONGEST, choices.count(1, choices.between(1000, 1100)));
    return Layouts.joined("\n", choices.each(Graphs.nodes(count), at -> choices.between(-at, 2)));
  }
}
