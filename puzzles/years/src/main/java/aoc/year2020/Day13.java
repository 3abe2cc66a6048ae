package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/**
 * Day 13: Shuttle Search.
 *
 * <p>Techniques: Chinese remainder theorem, modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What does the remainder of your time by a bus's id tell you?</i>
 *
 * <p>How long ago that bus left. The wait is the rest of its round, or nothing if the remainder is
 * 0. Take the bus with the shortest wait, and skip each x. At time 47:
 *
 * <pre>{@code
 * bus         5   7   11
 * left ago    2   5    3
 * wait        3   2    8       bus 7 comes first, and 7 * 2 is 14
 * }</pre>
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Once a time suits the first two buses, when will it next suit them both?</i>
 *
 * <p>After the least common multiple of their ids. Real ids are primes, so that is their product.
 * So take the buses one at a time. Step by the period of those that fit already, until the next one
 * fits too, and then multiply the period by its id. A bus fits if the time plus its place in the
 * list is a multiple of its id. For the list {@code 5,7,x,3}, from time 0 with a period of 1:
 *
 * <pre>{@code
 * bus  place  step  times tried          fits since
 *  5     0      1   0                     0 + 0 = 5 * 0
 *  7     1      5   0  5  10  15  20     20 + 1 = 7 * 3
 *  3     3     35   20  55  90           90 + 3 = 3 * 31      the time is 90
 * }</pre>
 *
 * <p>This is the Chinese remainder theorem, by sieving, and no bus takes more tries than its id. An
 * x has a place too. A place may be larger than the id, so test the sum, and do not compare a wait
 * with the place. The time needs 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>The ids need not be prime, but then there may be no time. {@link
 * aoc.toolkit.Numbers#withRemainders} does all this in one call. The sieve is written out here to
 * show it, to name the bus that cannot fit, and to allow times beyond a long.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private record Bus(int id, int offset, Line source) {
    long waitAfter(long time) {
      return Math.floorMod(-time, id);
    }
  }

  private record Notes(long earliest, List<Bus> buses) {}

  @Override
  public List<Example> examples() {
    return List.of(Example.of("106\n5,x,17,3,x,11\n").part1(6).part2(270));
  }

  @Override
  public Object part1(Input input) {
    Notes notes = parse(input);
    Bus first =
        Collections.min(
            notes.buses(), Comparator.comparingLong(bus -> bus.waitAfter(notes.earliest())));
    return first.id() * first.waitAfter(notes.earliest());
  }

  @Override
  public Object part2(Input input) {
    Times times = new Times(BigInteger.ZERO, BigInteger.ONE);
    for (Bus bus : parse(input).buses()) {
      times = times.suiting(bus);
    }
    return times.first();
  }

  /** A first time, and every time that is some periods later. */
  private record Times(BigInteger first, BigInteger period) {
    /** Those of these times that suit one more bus. */
    Times suiting(Bus bus) {
      // Only remainders by the id matter to the bus, and those are small.
      BigInteger id = BigInteger.valueOf(bus.id());
      long start = first.mod(id).longValue() + bus.offset();
      long stride = period.mod(id).longValue();
      for (long steps = 0; steps < bus.id(); steps++) {
        if (bus.waitAfter(start + steps * stride) == 0) {
          BigInteger commonPeriod = period.multiply(id).divide(period.gcd(id));
          return new Times(first.add(period.multiply(BigInteger.valueOf(steps))), commonPeriod);
        }
      }
      throw bus.source().error("no time suits both this bus and those before it");
    }
  }

  private static Notes parse(Input input) {
    List<Line> lines = input.trimmed().lines(2);
    List<Line> entries = lines.get(1).split(",");
    List<Bus> buses = new ArrayList<>();
    for (int offset = 0; offset < entries.size(); offset++) {
      Line entry = entries.get(offset);
      if (!entry.text().equals("x")) {
        buses.add(new Bus(entry.toInt(1, 1_000_000), offset, entry));
      }
    }
    if (buses.isEmpty()) {
      throw lines.get(1).expected("at least one bus");
    }
    return new Notes(lines.get(0).toLong(0, Long.MAX_VALUE), buses);
  }
}
