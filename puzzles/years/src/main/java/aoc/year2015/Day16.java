package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Day 16: Aunt Sue.
 *
 * <p>Techniques: parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does it tell you that something is not listed for an aunt?</i>
 *
 * <p>Nothing: it is not zero, only unknown. So go through the things that are listed for each aunt,
 * and keep the aunt for whom every one equals its reading on the tape.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which comparison belongs to which thing?</i>
 *
 * <p>Choose the test by the thing's name: for two of them the aunt's amount must be above the
 * reading, for two below, and for the rest equal. An equal amount no longer passes for those four.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  private static final Map<String, Integer> TAPE =
      Map.of(
          "children",
          3,
          "cats",
          7,
          "samoyeds",
          2,
          "pomeranians",
          3,
          "akitas",
          0,
          "vizslas",
          0,
          "goldfish",
          5,
          "trees",
          3,
          "cars",
          2,
          "perfumes",
          1);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "Sue 1: cars: 2, akitas: 4, trees: 3\nSue 2: trees: 9, goldfish: 1, cars: 2\nSue 3: cats: 7, perfumes: 1, vizslas: 0\n")
            .part1(3)
            .part2(2));
  }

  @Override
  public Object part1(Input input) {
    return giver(input, Map.of());
  }

  @Override
  public Object part2(Input input) {
    return giver(input, Map.of("cats", 1, "trees", 1, "pomeranians", -1, "goldfish", -1));
  }

  /** The signs say which amounts must be above (1) or below (-1) their readings. */
  private static int giver(Input input, Map<String, Integer> signs) {
    List<Integer> matches = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields = line.fields("Sue {}: {}");
      int number = fields.get(0).toInt(1, Integer.MAX_VALUE);
      boolean fits = true;
      for (Line memory : fields.get(1).split(", ")) {
        List<Line> pair = memory.fields("{}: {}");
        Integer reading = TAPE.get(pair.get(0).text());
        if (reading == null) {
          throw pair.get(0).expected("one of " + new TreeSet<>(TAPE.keySet()));
        }
        fits &=
            Integer.signum(pair.get(1).toInt(0, Integer.MAX_VALUE) - reading)
                == signs.getOrDefault(pair.get(0).text(), 0);
      }
      if (fits) {
        matches.add(number);
      }
    }
    if (matches.size() != 1) {
      throw new BadInputException("expected one aunt to fit the tape, but found " + matches.size());
    }
    return matches.get(0);
  }
}
