package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.RoundTrips;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Day 13: Knights of the Dinner Table.
 *
 * <p>Techniques: combinatorics, dynamic programming.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many seatings are there, once you see that turning the table changes nothing?</i>
 *
 * <p>Keep one guest in place, and try every order of the others, which is a few thousand. Each pair
 * of neighbours counts in both directions, and the last guest sits next to the first.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What would your own lines in the list say?</i>
 *
 * <p>Add one more guest, with a change of zero to and from everyone, and search again. The best
 * seating may be quite another one, so do not just open a gap in the old one.
 *
 * <h2>The code</h2>
 *
 * <p>A seating is a round trip through the guests, in which a step costs the happiness that the two
 * neighbours lose; {@link RoundTrips} finds the cheapest. At a table for two, each has the other on
 * both sides.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private record Feeling(int guest, int neighbour) {}

  @Override
  public List<Example> examples() {
    // The pairs are worth 15, -3 and 6. All three sit together, until you part the worst.
    return List.of(
        Example.of(
                """
      Ash would gain 10 happiness units by sitting next to Birch.
      Ash would lose 4 happiness units by sitting next to Cedar.
      Birch would gain 5 happiness units by sitting next to Ash.
      Birch would gain 8 happiness units by sitting next to Cedar.
      Cedar would gain 1 happiness units by sitting next to Ash.
      Cedar would lose 2 happiness units by sitting next to Birch.
      """)
            .part1(18)
            .part2(21));
  }

  @Override
  public Object part1(Input input) {
    return -RoundTrips.cheapest(losses(input, 0));
  }

  @Override
  public Object part2(Input input) {
    return -RoundTrips.cheapest(losses(input, 1));
  }

  private static long[][] losses(Input input, int indifferentGuests) {
    Names guests = new Names();
    Map<Feeling, Integer> gains = new HashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields("{} would {} {} happiness units by sitting next to {}.");
      Feeling feeling = new Feeling(guests.number(fields.get(0)), guests.number(fields.get(3)));
      int sign =
          switch (fields.get(1).text()) {
            case "gain" -> 1;
            case "lose" -> -1;
            default -> throw fields.get(1).expected("gain or lose");
          };
      if (feeling.guest() == feeling.neighbour()
          || gains.put(feeling, sign * fields.get(2).toInt(0, Integer.MAX_VALUE)) != null) {
        throw line.expected("a new pair of guests");
      }
    }
    if (gains.isEmpty()) {
      throw new BadInputException("expected some guests");
    }
    long[][] losses = RoundTrips.table(guests.count() + indifferentGuests);
    for (int guest = 0; guest < guests.count(); guest++) {
      for (int neighbour = 0; neighbour < guests.count(); neighbour++) {
        Integer gain =
            guest == neighbour ? Integer.valueOf(0) : gains.get(new Feeling(guest, neighbour));
        if (gain == null) {
          throw new BadInputException(
              "expected how " + guests.name(guest) + " feels about " + guests.name(neighbour));
        }
        losses[guest][neighbour] -= gain;
        losses[neighbour][guest] -= gain;
      }
    }
    return losses;
  }
}
