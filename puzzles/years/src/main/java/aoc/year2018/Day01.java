package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Day 1: Chronal Calibration.
 *
 * <p>Techniques: sets, modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does the order of the changes affect where you end up?</i>
 *
 * <p>It does not, so the result is their sum. Most number parsers accept the plus sign as it
 * stands.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How can you tell at once whether you have been at a frequency before?</i>
 *
 * <p>Keep every frequency in a hash set, beginning with 0, and go round the list until one is
 * already there. That may take over a hundred passes, so do not reset the frequency between them,
 * and do not search a plain list.
 *
 * <h2>The code</h2>
 *
 * <p>Every pass visits the frequencies of the first pass, moved by the list's sum, the drift. So a
 * frequency can only run into one that leaves the same remainder by the drift, and a division tells
 * after how many passes. That takes one pass, and shows when nothing ever repeats.
 */
@AutoService(Day.class)
public final class Day01 extends Day {

  @Override
  public List<Example> examples() {
    // 0, 5, 2, then 3, 8, 5.
    return List.of(Example.of("+5\n-3\n+1\n").part1(3).part2(5));
  }

  @Override
  public Object part1(Input input) {
    return Arrays.stream(changes(input)).sum();
  }

  @Override
  public Object part2(Input input) {
    long[] changes = changes(input);
    Map<Long, Integer> firstPass = new HashMap<>();
    long drift = 0;
    for (int i = 0; i < changes.length; drift += changes[i++]) {
      if (firstPass.putIfAbsent(drift, i) != null) {
        return drift;
      }
    }
    if (drift == 0) {
      return 0;
    }
    // Against the drift, so that the last frequency seen with a remainder is the next one ahead.
    List<Map.Entry<Long, Integer>> visits = new ArrayList<>(firstPass.entrySet());
    visits.sort(
        Map.Entry.comparingByKey(
            drift > 0 ? Comparator.<Long>reverseOrder() : Comparator.<Long>naturalOrder()));
    Map<Long, Long> nextAhead = new HashMap<>();
    NavigableMap<Long, Long> repeatsByTime = new TreeMap<>();
    for (Map.Entry<Long, Integer> visit : visits) {
      Long ahead = nextAhead.put(Math.floorMod(visit.getKey(), drift), visit.getKey());
      if (ahead != null) {
        repeatsByTime.put(
            Math.multiplyExact((ahead - visit.getKey()) / drift, changes.length) + visit.getValue(),
            ahead);
      }
    }
    if (repeatsByTime.isEmpty()) {
      throw new BadInputException("no frequency is ever reached twice");
    }
    return repeatsByTime.firstEntry().getValue();
  }

  private static long[] changes(Input input) {
    return Require.lines(input).stream()
        .flatMap(line -> line.split(", ").stream())
        .mapToLong(Line::toInt)
        .toArray();
  }
}
