package aoc.year2020;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 23: Crab Cups.
 *
 * <p>A move only relinks three places in the ring, and finds its destination by label. So the ring
 * is one array, from each label to the label after it. No shortcut is known, and the time is that
 * of the cache misses; at four bytes a cup there are far fewer than among {@link Day23Plain}'s
 * objects.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  static final Parameter CUPS = Parameter.of("cups", 1_000_000, "The size of the ring in part 2.");
  static final Parameter MOVES =
      Parameter.of("moves", 10_000_000, "The number of moves in part 2.");

  static final int LABELS = 9;
  static final int MOST_CUPS = 100_000_000;

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("529718364\n").with(CUPS, 30).with(MOVES, 200).part1(98542736).part2(184));
  }

  @Override
  public Object part1(Input input) {
    int[] next = play(labels(input), LABELS, 100);
    return IntStream.iterate(next[1], cup -> cup != 1, cup -> next[cup])
        .reduce(0, (digits, cup) -> 10 * digits + cup);
  }

  @Override
  public Object part2(Input input) {
    int[] next =
        play(
            labels(input),
            input.getInt(CUPS, LABELS, MOST_CUPS),
            input.getInt(MOVES, 0, Integer.MAX_VALUE));
    return (long) next[1] * next[next[1]];
  }

  private static int[] play(int[] labels, int cups, int moves) {
    int[] next = new int[cups + 1];
    int last = 0;
    for (int place = 0; place < cups; place++) {
      next[last] = place < LABELS ? labels[place] : place + 1;
      last = next[last];
    }
    int current = labels[0];
    next[last] = current;

    for (int move = 0; move < moves; move++) {
      int a = next[current];
      int b = next[a];
      int c = next[b];
      int destination = current;
      do {
        destination = destination == 1 ? cups : destination - 1;
      } while (destination == a || destination == b || destination == c);
      int following = next[c];
      next[current] = following;
      next[c] = next[destination];
      next[destination] = a;
      current = following;
    }
    return next;
  }

  static int[] labels(Input input) {
    Line line = input.trimmed().line();
    int[] labels = line.only("123456789").chars().map(digit -> digit - '0').toArray();
    if (labels.length != LABELS || Arrays.stream(labels).distinct().count() != LABELS) {
      throw line.expected("each digit from 1 to 9 once");
    }
    return labels;
  }
}
