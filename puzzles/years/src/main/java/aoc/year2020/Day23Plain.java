package aoc.year2020;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Day 23 on a ring of linked cups: the oracle for {@link Day23}. */
@AutoService(Day.class)
public final class Day23Plain extends Day {
  private static final Parameter CUPS = Day23.CUPS;
  private static final Parameter MOVES = Day23.MOVES;

  private static final class Cup {
    final int label;
    Cup next = this;

    Cup(int label) {
      this.label = label;
    }

    Cup removeNext() {
      Cup removed = next;
      next = removed.next;
      return removed;
    }

    /** Puts a cup right after this one, and returns it. */
    Cup insert(Cup cup) {
      cup.next = next;
      next = cup;
      return cup;
    }
  }

  @Override
  public Object part1(Input input) {
    Cup one = play(Day23.labels(input), Day23.LABELS, 100);
    return Stream.iterate(one.next, cup -> cup.label != 1, cup -> cup.next)
        .map(cup -> "" + cup.label)
        .collect(joining());
  }

  @Override
  public Object part2(Input input) {
    Cup one =
        play(
            Day23.labels(input),
            input.getInt(CUPS, Day23.LABELS, Day23.MOST_CUPS),
            input.getInt(MOVES, 0, Integer.MAX_VALUE));
    return (long) one.next.label * one.next.next.label;
  }

  /** Plays the game, and returns the cup labelled 1. */
  private static Cup play(int[] labels, int count, int moves) {
    Cup[] byLabel = IntStream.rangeClosed(0, count).mapToObj(Cup::new).toArray(Cup[]::new);
    Cup current = byLabel[labels[0]];
    Cup last = current;
    for (int place = 1; place < count; place++) {
      last = last.insert(byLabel[place < labels.length ? labels[place] : place + 1]);
    }
    for (int move = 0; move < moves; move++) {
      List<Cup> lifted = List.of(current.removeNext(), current.removeNext(), current.removeNext());
      Cup destination = current;
      do {
        destination = byLabel[destination.label == 1 ? count : destination.label - 1];
      } while (lifted.contains(destination));
      for (Cup cup : lifted) {
        destination = destination.insert(cup);
      }
      current = current.next;
    }
    return byLabel[1];
  }
}
