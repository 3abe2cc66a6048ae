package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * The distance between every two places, given once: from the first to all others, then from the
 * second to all later ones, and so on. A detour may be shorter than the direct way.
 */
@AutoService(Generator.class)
public final class Day09Generator implements Generator {
  /** Trying every route gets out of hand beyond this. */
  private static final int MOST_PLACES = 12;

  @Override
  public String generate(Choices choices) {
    List<String> places =
        choices.distinct(Math.min(MOST_PLACES, choices.side(2, 8)), () -> Names.proper(choices));
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < places.size(); i++) {
      String from = places.get(i);
      lines.addAll(
          choices.each(
              places.subList(i + 1, places.size()),
              to -> from + " to " + to + " = " + choices.tricky(1, 150)));
    }
    return String.join("\n", lines);
  }
}
