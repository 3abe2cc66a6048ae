package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 13: Shuttle Search.
 *
 * <p>Once a time suits some buses, it suits them again after the least common multiple of their
 * ids. So take the buses one at a time, and step by that period until the next one fits too: the
 * Chinese remainder theorem, by sieving. The ids need not be prime, but then there may be no time.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private record Bus(int id, int offset, Line place) {
    long waitAfter(long time) {
      return Math.floorMod(-time, id);
    }
  }

  private record Notes(long earliest, List<Bus> buses) {
    static Notes parse(Input input) {
      List<Line> lines = input.trimmed().lines(2);
      List<Line> entries = lines.get(1).split(",");
      List<Bus> buses =
          IntStream.range(0, entries.size())
              .filter(offset -> !entries.get(offset).text().equals("x"))
              .mapToObj(
                  offset ->
                      new Bus(entries.get(offset).toInt(1, 1_000_000), offset, entries.get(offset)))
              .toList();
      if (buses.isEmpty()) {
        throw lines.get(1).expected("at least one bus");
      }
      return new Notes(lines.get(0).toLong(0, Long.MAX_VALUE), buses);
    }
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of("106\n5,x,17,3,x,11\n").part1(6).part2(270));
  }

  @Override
  public Object part1(Input input) {
    Notes notes = Notes.parse(input);
    Bus first =
        Collections.min(
            notes.buses(), Comparator.comparingLong(bus -> bus.waitAfter(notes.earliest())));
    return first.id() * first.waitAfter(notes.earliest());
  }

  @Override
  public Object part2(Input input) {
    BigInteger time = BigInteger.ZERO;
    BigInteger period = BigInteger.ONE;
    for (Bus bus : Notes.parse(input).buses()) {
      BigInteger id = BigInteger.valueOf(bus.id());
      long start = time.mod(id).longValue() + bus.offset();
      long stride = period.mod(id).longValue();
      long steps = 0;
      while (bus.waitAfter(start + steps * stride) != 0) {
        if (++steps == bus.id()) { // The remainders have come round.
          throw bus.place().error("no time suits both this bus and those before it");
        }
      }
      time = time.add(period.multiply(BigInteger.valueOf(steps)));
      period = period.multiply(id.divide(period.gcd(id)));
    }
    return time;
  }
}
