package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Day 14: Reindeer Olympics.
 *
 * <p>Techniques: modular arithmetic, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many whole cycles of flying and resting fit into the race?</i>
 *
 * <p>Divide the time by the length of a reindeer's cycle. Each whole cycle is one full flight. The
 * remainder gives as much of one more flight as there is time for, but never more than a full one.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Can you say where every reindeer is after any given second?</i>
 *
 * <p>Go through the seconds from the first to the last, and work out all the distances at the end
 * of each. Every reindeer that has the greatest distance gets a point, also in a tie. Nobody scores
 * before the first second is over.
 */
@AutoService(Day.class)
public final class Day14 extends Day {
  static final Parameter SECONDS = Parameter.of("seconds", 2503, "the length of the race");

  private record Reindeer(long speed, int flight, int rest) {
    long distance(int seconds) {
      return speed
          * (seconds / (flight + rest) * flight + Math.min(flight, seconds % (flight + rest)));
    }
  }

  @Override
  public List<Example> examples() {
    // Hare stays at 1000 km from second 10 on. Snail draws level at second 1000, and then leads.
    return List.of(
        Example.of(
                "Hare can fly 100 km/s for 10 seconds, but then must rest for 3000 seconds.\nSnail can fly 1 km/s for 2000 seconds, but then must rest for 3 seconds.\n")
            .part1(2500)
            .part2(1504));
  }

  @Override
  public Object part1(Input input) {
    return lead(parse(input), input.getInt(SECONDS, 0, 1_000_000));
  }

  @Override
  public Object part2(Input input) {
    List<Reindeer> herd = parse(input);
    int[] points = new int[herd.size()];
    for (int second = input.getInt(SECONDS, 0, 1_000_000); second > 0; second--) {
      long lead = lead(herd, second);
      for (int i = 0; i < points.length; i++) {
        points[i] += herd.get(i).distance(second) == lead ? 1 : 0;
      }
    }
    return Arrays.stream(points).max();
  }

  private static long lead(List<Reindeer> herd, int second) {
    return herd.stream().mapToLong(reindeer -> reindeer.distance(second)).max().orElseThrow();
  }

  private static List<Reindeer> parse(Input input) {
    List<Reindeer> herd = new ArrayList<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> fields =
          line.fields("{} can fly {} km/s for {} seconds, but then must rest for {} seconds.");
      fields.get(0).only(Names.LETTERS);
      herd.add(
          new Reindeer(
              fields.get(1).toInt(0, 1_000_000),
              fields.get(2).toInt(1, 1_000_000),
              fields.get(3).toInt(0, 1_000_000)));
    }
    if (herd.isEmpty()) {
      throw new BadInputException("expected some reindeer");
    }
    return herd;
  }
}
