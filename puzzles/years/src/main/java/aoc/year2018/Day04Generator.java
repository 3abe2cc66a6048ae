package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shuffled records of a run of nights. Shifts begin on either side of midnight, and some guards
 * never sleep. While either strategy has a tie, a night with a nap of one minute is added to break
 * it.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final LocalDate LAST_NIGHT = LocalDate.of(1518, 11, 23);
  private static final int HOUR = 60;

  /**
   * A shift starts so many minutes after midnight. Its events are falling asleep and waking, in
   * turn.
   */
  private record Night(int guard, int start, List<Integer> events) {}

  private final List<Night> nights = new ArrayList<>();

  @Override
  public String generate(Choices choices) {
    List<Integer> ids =
        choices.distinct(Math.min(1000, choices.count(1, 23)), () -> choices.between(10, 3600));
    int sleepers = ids.size() - ids.size() / 7;
    nights.addAll(
        choices.list(
            choices.count(1, choices.between(240, 300)),
            () -> night(choices, choices.between(0, ids.size() - 1), sleepers)));
    for (boolean tied = true; tied; ) {
      int[][] asleep = tally(ids.size());
      List<Integer> sleepiest =
          best(Arrays.stream(asleep).mapToInt(row -> IntStream.of(row).sum()).toArray());
      List<Integer> steadiest =
          best(Arrays.stream(asleep).mapToInt(Day04Generator::most).toArray());
      tied = breakTie(sleepiest, asleep) || breakTie(steadiest, asleep);
    }
    List<String> records = new ArrayList<>();
    LocalDateTime midnight = LAST_NIGHT.minusDays(nights.size()).atStartOfDay();
    for (Night night : nights) {
      midnight = midnight.plusDays(1);
      records.add(
          stamp(midnight, night.start) + "Guard #" + ids.get(night.guard) + " begins shift");
      for (int i = 0; i < night.events.size(); i++) {
        records.add(
            stamp(midnight, night.events.get(i)) + (i % 2 == 0 ? "falls asleep" : "wakes up"));
      }
    }
    return String.join("\n", choices.shuffled(records));
  }

  private static Night night(Choices choices, int guard, int sleepers) {
    int start = choices.between(-14, 4);
    int naps = guard < sleepers ? choices.between(1, choices.chance(0.3) ? 3 : 2) : 0;
    List<Integer> events =
        choices.distinct(2 * naps, () -> choices.between(Math.max(0, start + 1), HOUR - 1));
    return new Night(guard, start, events.stream().sorted().toList());
  }

  /** For each guard and minute, the nights spent asleep. */
  private int[][] tally(int guards) {
    int[][] asleep = new int[guards][HOUR];
    for (Night night : nights) {
      for (int i = 0; i < night.events.size(); i += 2) {
        IntStream.range(night.events.get(i), night.events.get(i + 1))
            .forEach(minute -> asleep[night.guard][minute]++);
      }
    }
    return asleep;
  }

  /** Adds a night unless one guard leads, and has one best minute. Tells whether it did. */
  private boolean breakTie(List<Integer> leaders, int[][] asleep) {
    List<Integer> minutes = best(asleep[leaders.get(0)]);
    int minute = minutes.get(minutes.size() / 2);
    return (leaders.size() > 1 || minutes.size() > 1)
        && nights.add(new Night(leaders.get(0), -1, List.of(minute, minute + 1)));
  }

  private static List<Integer> best(int[] scores) {
    int most = most(scores);
    return IntStream.range(0, scores.length).filter(i -> scores[i] == most).boxed().toList();
  }

  private static int most(int[] scores) {
    return IntStream.of(scores).max().orElseThrow();
  }

  private static String stamp(LocalDateTime midnight, int minute) {
    return "[" + midnight.plusMinutes(minute).toString().replace('T', ' ') + "] ";
  }
}
