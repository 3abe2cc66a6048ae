package aoc.year2020;

import static java.util.stream.Collectors.joining;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Day 23 on a ring of linked cups: the oracle for {@link Day23}. */
@AutoService(Solver.class)
public final class Day23Plain implements PlainSolver {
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
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 23);
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(Day23.CUPS, Day23.MOVES);
  }

  @Override
  public Answer part1(Input input) {
    Cup one = play(Day23.labels(input), Day23.LABELS, 100);
    return Answer.of(
        Stream.iterate(one.next, cup -> cup.label != 1, cup -> cup.next)
            .map(cup -> "" + cup.label)
            .collect(joining()));
  }

  @Override
  public Answer part2(Input input) {
    Cup one = play(Day23.labels(input), Day23.cups(input), Day23.moves(input));
    return Answer.of((long) one.next.label * one.next.next.label);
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
