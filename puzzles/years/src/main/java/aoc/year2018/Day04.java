package aoc.year2018;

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
import java.util.function.ToIntFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Day 4: Repose Record.
 *
 * <p>Techniques: parsing, sorting, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What order do the records fall into if you sort them as plain text?</i>
 *
 * <p>They fall into the order of time, so each nap belongs to the guard who was named last. Give
 * each guard sixty counters, one for each minute, and add one for every minute of a nap but the
 * minute of waking. The guard with the largest sum slept most, and that guard's largest counter is
 * the minute.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which single number in a table of guards and minutes is being asked for?</i>
 *
 * <p>Count, for each guard and each minute, the nights on which that guard slept through it. The
 * largest count in the whole table names both. Some guards never sleep at all.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private static final int MINUTES = 60;
  private static final Pattern TIMESTAMP =
      Pattern.compile("\\[\\d{4}-\\d\\d-\\d\\d \\d\\d:[0-5]\\d] ");
  private static final int EVENT_COLUMN = "[0000-00-00 00:00] ".length();

  @Override
  public List<Example> examples() {
    // Guard 7 sleeps 32 minutes, twice in minute 20. Guard 3 sleeps three times in minute 50.
    return List.of(
        Example.of(
"""
[1518-03-02 00:21] wakes up
[1518-03-01 23:57] Guard #7 begins shift
[1518-03-02 00:10] falls asleep
[1518-03-03 00:00] Guard #7 begins shift
[1518-03-03 00:20] falls asleep
[1518-03-03 00:41] wakes up
[1518-03-04 00:01] Guard #3 begins shift
[1518-03-04 00:50] falls asleep
[1518-03-04 00:51] wakes up
[1518-03-05 00:01] Guard #3 begins shift
[1518-03-05 00:49] falls asleep
[1518-03-05 00:51] wakes up
[1518-03-06 00:02] Guard #3 begins shift
[1518-03-06 00:50] falls asleep
[1518-03-06 00:53] wakes up
""")
            .part1(140)
            .part2(150));
  }

  @Override
  public Object part1(Input input) {
    return choose(input, nights -> Arrays.stream(nights).sum());
  }

  @Override
  public Object part2(Input input) {
    return choose(input, nights -> Arrays.stream(nights).max().orElseThrow());
  }

  private static long choose(Input input, ToIntFunction<int[]> sleepiness) {
    Map.Entry<Integer, int[]> guard =
        Require.best(
            nightsAsleep(input).entrySet(),
            each -> sleepiness.applyAsInt(each.getValue()),
            "sleepiest guard");
    int minute =
        Require.best(
            IntStream.range(0, MINUTES).boxed().toList(),
            each -> guard.getValue()[each],
            "sleepiest minute");
    return (long) guard.getKey() * minute;
  }

  private static Map<Integer, int[]> nightsAsleep(Input input) {
    List<Line> records = new ArrayList<>(Require.lines(input));
    for (Line line : records) {
      if (!TIMESTAMP.matcher(line.text()).lookingAt()) {
        throw line.expected("a timestamp such as [1518-12-24 23:59]");
      }
    }
    // A shift comes before anything else in the same minute, as capitals sort first.
    records.sort(Comparator.comparing(Line::text));
    Map<Integer, int[]> guards = new HashMap<>();
    int[] onDuty = null;
    for (int i = 0; i < records.size(); i++) {
      Line event = records.get(i).slice(EVENT_COLUMN);
      if (onDuty == null || !event.text().equals("falls asleep")) {
        onDuty =
            guards.computeIfAbsent(
                event.ints("Guard #{} begins shift", 0, Integer.MAX_VALUE)[0],
                id -> new int[MINUTES]);
        continue;
      }
      int start = minute(records.get(i));
      if (++i == records.size()
          || !records.get(i).slice(EVENT_COLUMN).text().equals("wakes up")
          || minute(records.get(i)) < start) {
        throw event.error("the guard does not wake up within the hour");
      }
      for (int minute = minute(records.get(i)) - 1; minute >= start; minute--) {
        onDuty[minute]++;
      }
    }
    return guards;
  }

  private static int minute(Line line) {
    return line.slice(EVENT_COLUMN - 4, EVENT_COLUMN - 2).toInt();
  }
}
