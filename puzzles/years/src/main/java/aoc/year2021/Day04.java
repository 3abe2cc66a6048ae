package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Day 4: Giant Squid.
 *
 * <p>Techniques: simulation, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Given the numbers drawn so far, how do you tell that a board has won?</i>
 *
 * <p>It has won if one of its five rows or five columns lies wholly in that set; diagonals do not
 * count. Test every board after each draw. Keep the marks apart from the numbers, since 0 is a real
 * number on a board.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What should become of a board once it has won?</i>
 *
 * <p>It should leave the game, with its score taken at that moment. Several boards can win on one
 * draw, so take care not to skip any while you remove others. The last board must still be played
 * until it wins.
 *
 * <h2>The code</h2>
 *
 * <p>The game need not be played. Replace each number by the turn on which it is drawn: a row or
 * column is complete on its latest turn, and a board wins on the earliest of those.
 */
@AutoService(Day.class)
public final class Day04 extends Day {
  private static final int SIDE = 5;
  private static final int LARGEST_NUMBER = 9999;
  private static final int NEVER = Integer.MAX_VALUE;

  private record Win(int turn, long score) {}

  private final Function<Input, List<Win>> wins = shared(Day04::play);

  @Override
  public List<Example> examples() {
    // The first board wins by its top row, and the second by its right column.
    return List.of(
        Example.of(
                """
        1,2,3,4,5,30,35,40,45,50

         1  2  3  4  5
         6  7  8  9 10
        11 12 13 14 15
        16 17 18 19 20
        21 22 23 24 25

        26 27 28 29 30
        31 32 33 34 35
        36 37 38 39 40
        41 42 43 44 45
        46 47 48 49 50
        """)
            .part1(310 * 5)
            .part2(750 * 50));
  }

  @Override
  public Object part1(Input input) {
    return scoreOfFirst(wins.apply(input), Comparator.comparingInt(Win::turn));
  }

  @Override
  public Object part2(Input input) {
    return scoreOfFirst(wins.apply(input), Comparator.comparingInt(Win::turn).reversed());
  }

  private static long scoreOfFirst(List<Win> wins, Comparator<Win> order) {
    Win first = wins.stream().min(order).orElseThrow(() -> new BadInputException("no board wins"));
    if (wins.stream().anyMatch(win -> win.turn() == first.turn() && !win.equals(first))) {
      throw new BadInputException(
          "boards with different scores win together on draw " + (first.turn() + 1));
    }
    return first.score();
  }

  private static List<Win> play(Input input) {
    List<List<Line>> paragraphs = input.trimmed().paragraphs();
    if (paragraphs.size() < 2 || paragraphs.get(0).size() != 1) {
      throw new BadInputException("expected a line of draws, an empty line, and boards");
    }
    int[] draws = numbers(paragraphs.get(0).get(0).split(","));
    int[] turnOf = new int[LARGEST_NUMBER + 1];
    Arrays.fill(turnOf, NEVER);
    for (int turn = draws.length - 1; turn >= 0; turn--) {
      turnOf[draws[turn]] = turn;
    }
    List<Win> wins = new ArrayList<>();
    for (List<Line> rows : paragraphs.subList(1, paragraphs.size())) {
      int[] board = board(rows);
      int turn = winningTurn(board, turnOf);
      if (turn != NEVER) {
        long unmarked = Arrays.stream(board).filter(number -> turnOf[number] > turn).sum();
        wins.add(new Win(turn, unmarked * draws[turn]));
      }
    }
    return wins;
  }

  private static int winningTurn(int[] board, int[] turnOf) {
    int earliest = NEVER;
    for (int i = 0; i < SIDE; i++) {
      int row = 0;
      int column = 0;
      for (int j = 0; j < SIDE; j++) {
        row = Math.max(row, turnOf[board[i * SIDE + j]]);
        column = Math.max(column, turnOf[board[j * SIDE + i]]);
      }
      earliest = Math.min(earliest, Math.min(row, column));
    }
    return earliest;
  }

  private static int[] board(List<Line> rows) {
    if (rows.size() != SIDE) {
      throw rows.get(0).error("expected a board of 5 rows, but found " + rows.size());
    }
    List<Line> cells = new ArrayList<>();
    for (Line row : rows) {
      List<Line> words = row.words();
      if (words.size() != SIDE) {
        throw row.expected("5 numbers");
      }
      cells.addAll(words);
    }
    return numbers(cells);
  }

  private static int[] numbers(List<Line> fields) {
    return fields.stream().mapToInt(field -> field.toInt(0, LARGEST_NUMBER)).toArray();
  }
}
