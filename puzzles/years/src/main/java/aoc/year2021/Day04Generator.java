package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The numbers below 100 in some order, and boards of 25 of them, so every board wins. Others may
 * win together, but the first and the last winner each have their turn to themselves.
 */
@AutoService(Generator.class)
public final class Day04Generator implements Generator {
  private static final int SIDE = 5;
  private static final List<Integer> NUMBERS = IntStream.range(0, 100).boxed().toList();

  /** The turns on which the boards so far win. */
  private final IntSummaryStatistics wins = new IntSummaryStatistics();

  @Override
  public String generate(Choices choices) {
    List<Integer> draws = choices.shuffled(NUMBERS);
    return Layouts.joined(",", draws)
        + "\n"
        + choices.lines(choices.count(2, 100), () -> "\n" + board(choices, draws));
  }

  private String board(Choices choices, List<Integer> draws) {
    List<Integer> turns =
        choices.until(
            () -> choices.shuffled(NUMBERS).subList(0, SIDE * SIDE),
            board -> winningTurn(board) != wins.getMin() && winningTurn(board) != wins.getMax());
    wins.accept(winningTurn(turns));
    return String.join("\n", Collections.nCopies(SIDE, "%2s %2s %2s %2s %2s"))
        .formatted(turns.stream().map(draws::get).toArray());
  }

  /** When a board wins, given the turn on which each of its cells is marked. */
  private static int winningTurn(List<Integer> turns) {
    int earliest = Integer.MAX_VALUE;
    for (int line = 0; line < SIDE; line++) {
      int row = 0;
      int column = 0;
      for (int i = 0; i < SIDE; i++) {
        row = Math.max(row, turns.get(line * SIDE + i));
        column = Math.max(column, turns.get(i * SIDE + line));
      }
      earliest = Math.min(earliest, Math.min(row, column));
    }
    return earliest;
  }
}
