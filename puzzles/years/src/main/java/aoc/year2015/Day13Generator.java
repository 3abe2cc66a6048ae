package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * What each guest feels about each other one, guest by guest. The guests' initials are A, B, C and
 * so on. Some tables are so gloomy that every seating loses happiness.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  /** Trying every seating gets out of hand beyond this. */
  private static final int MOST_GUESTS = 12;

  @Override
  public String generate(Choices choices) {
    List<String> guests =
        choices.each(
            Graphs.nodes(Math.min(MOST_GUESTS, choices.side(3, 8))),
            guest -> Names.UPPER.charAt(guest) + Names.word(choices).substring(1));
    double gloom = choices.chance(0.1) ? 0.9 : 0.5;
    List<String> lines = new ArrayList<>();
    for (String guest : guests) {
      lines.addAll(
          choices.each(
              guests.stream().filter(other -> !other.equals(guest)).toList(),
              other ->
                  "%s would %s %s happiness units by sitting next to %s."
                      .formatted(
                          guest,
                          choices.chance(gloom) ? "lose" : "gain",
                          choices.tricky(1, 100),
                          other)));
    }
    return String.join("\n", lines);
  }
}
