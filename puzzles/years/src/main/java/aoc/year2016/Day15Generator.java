package aoc.year2016;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Discs whose sizes are different primes, and none the 11 that part 2 adds, so that some time suits
 * them all. That time is drawn first, and may be 0; the discs are then set to suit it.
 */
@AutoService(Generator.class)
public final class Day15Generator implements Generator {
  /** Their product, times 11, still fits a long. */
  private static final List<Integer> SIZES = List.of(3, 5, 7, 13, 17, 19, 23, 29, 31, 37, 41, 43);

  @Override
  public String generate(Choices choices) {
    List<Integer> sizes =
        choices.shuffled(SIZES.subList(0, Math.min(SIZES.size(), choices.count(1, 6))));
    long period = sizes.stream().mapToLong(size -> size).reduce(1, Math::multiplyExact);
    long time = choices.tricky(0, period - 1);
    return Layouts.numbered(
        sizes,
        (disc, size) ->
            "Disc #%s has %s positions; at time=0, it is at position %s."
                .formatted(disc, size, Math.floorMod(-time - disc, size)));
  }
}
