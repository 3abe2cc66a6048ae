package aoc.year2018;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Day 12: Subterranean Sustainability.
 *
 * <p>Techniques: cellular automata, cycle detection.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How far can the plants spread in one generation, and in which directions?</i>
 *
 * <p>They can spread two pots to either side, also into negative numbers. Keep the set of pots that
 * have a plant, and build each generation as a new set from the old one. The answer adds up the
 * pots' numbers, and does not count the plants.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Print a few hundred generations. What does the pattern do in the end?</i>
 *
 * <p>In the real inputs it settles into one shape that slides along the row, though the statement
 * does not promise this. From then on the sum grows by the same amount in each generation, so
 * multiply that by the generations that remain, in 64 bits. To notice it, compare rows with the
 * empty pots at both ends cut off.
 *
 * <h2>The code</h2>
 *
 * <p>A pattern may also come back only after several generations; whole periods are then skipped.
 * If none comes back in time, the day declines.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private static final int WINDOW = 5;
  private static final int MOST_POTS_SIMULATED = 5_000_000;

  /** The pots from the first plant to the last, and the number of the first. */
  private record Row(String pots, long first) {
    static Row trimmed(String pots, long first) {
      int start = pots.indexOf('#');
      return start < 0
          ? new Row("", 0)
          : new Row(pots.substring(start, pots.lastIndexOf('#') + 1), first + start);
    }

    /** The notes have a bit for each window of five pots, read as a binary number. */
    Row next(BitSet notes) {
      StringBuilder next = new StringBuilder();
      for (int i = 0, window = 0; i < pots.length() + WINDOW - 1; i++) {
        window = shifted(window, i < pots.length() ? pots.charAt(i) : '.');
        next.append(notes.get(window) ? '#' : '.');
      }
      return trimmed(next.toString(), first - WINDOW / 2);
    }

    long sum() {
      return IntStream.range(0, pots.length())
          .filter(i -> pots.charAt(i) == '#')
          .mapToLong(i -> first + i)
          .reduce(0, Math::addExact);
    }
  }

  private record Sighting(long generation, long first) {}

  @Override
  public List<Example> examples() {
    // The plants in pots 0 and 6 each move one pot to the right in every generation.
    return List.of(
        Example.of("initial state: #.....#\n\n.#... => #\n..#.. => .\n")
            .part1(46)
            .part2(100_000_000_006L));
  }

  @Override
  public Object part1(Input input) {
    return sumAfter(input, 20);
  }

  @Override
  public Object part2(Input input) {
    return sumAfter(input, 50_000_000_000L);
  }

  private static long sumAfter(Input input, long generations) {
    List<Line> lines = Require.lines(input);
    Row row = Row.trimmed(lines.get(0).fields("initial state: {}").get(0).only("#."), 0);
    BitSet notes = notes(lines.subList(1, lines.size()));
    Map<String, Sighting> seen = new HashMap<>();
    long simulated = 0;
    for (long now = 0; now < generations; now++, row = row.next(notes)) {
      simulated += row.pots().length() + 100;
      if (simulated > MOST_POTS_SIMULATED) {
        throw new DeclinedException("the plants do not settle into a repeating pattern");
      }
      Sighting earlier = seen.put(row.pots(), new Sighting(now, row.first()));
      if (earlier != null) {
        long period = now - earlier.generation();
        long periods = (generations - 1 - now) / period;
        row = new Row(row.pots(), row.first() + periods * (row.first() - earlier.first()));
        now += periods * period;
        seen.clear();
      }
    }
    return row.sum();
  }

  private static BitSet notes(List<Line> lines) {
    BitSet grows = new BitSet();
    BitSet noted = new BitSet();
    for (Line line : lines) {
      if (line.length() > 0) {
        List<Line> sides = line.fields("{} => {}");
        if (sides.get(0).only("#.").length() != WINDOW) {
          throw sides.get(0).expected("five pots");
        }
        int window = sides.get(0).chars().reduce(0, Day12::shifted);
        boolean plant = Require.oneOf(sides.get(1), List.of(".", "#")) == 1;
        if (noted.get(window) && grows.get(window) != plant) {
          throw line.error("this contradicts an earlier note");
        }
        if (window == 0 && plant) {
          throw line.error("this note would grow endlessly many plants");
        }
        noted.set(window);
        grows.set(window, plant);
      }
    }
    return grows;
  }

  private static int shifted(int window, int pot) {
    return (2 * window + (pot == '#' ? 1 : 0)) % (1 << WINDOW);
  }
}
