package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/**
 * Reindeer that all average about 1 km/s, so that the lead changes often. Many have the same speed
 * or the same length of flight, which makes ties for the lead.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  @Override
  public String generate(Choices choices) {
    return Layouts.joined(
        "\n",
        choices.each(
            choices.distinct(choices.count(2, 9), () -> Names.proper(choices)),
            name -> reindeer(choices, name)));
  }

  private static String reindeer(Choices choices, String name) {
    int speed = choices.tricky(3, 28);
    // One flight covers about 50 to 180 km.
    int flight = choices.tricky(50 / speed + 1, Math.min(21, 180 / speed));
    int cycle = speed * flight * choices.between(95, 105) / 100;
    return "%s can fly %s km/s for %s seconds, but then must rest for %s seconds."
        .formatted(name, speed, flight, cycle - flight);
  }
}
