package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 10: Syntax Scoring.
 *
 * <p>Techniques: stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which open chunk must a closing character belong to?</i>
 *
 * <p>It belongs to the one that was opened last. Push each opening character onto a stack, and pop
 * one for each closing character. The first pair that does not match gives the line's score; a line
 * that merely ends early scores nothing.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is left on a stack of open chunks when the line ends?</i>
 *
 * <p>Read from the top, it is the completion. Leave out the corrupted lines, score the others in 64
 * bits, and sort the scores to find the middle one.
 */
@AutoService(Day.class)
public final class Day10 extends Day {
  private static final String OPENERS = "([{<";
  private static final String CLOSERS = ")]}>";
  private static final int[] ERROR_SCORES = {3, 57, 1197, 25137};

  /** A line has at most one score that is not 0. */
  private record Scores(int error, long completion) {}

  @Override
  public List<Example> examples() {
    // The three incomplete lines score 9, 3 and 37.
    return List.of(Example.of("(<]\n<(\n[{}>\n{\n[[(\n").part1(57 + 25137).part2(9));
  }

  @Override
  public Object part1(Input input) {
    return check(input).mapToLong(Scores::error).sum();
  }

  @Override
  public Object part2(Input input) {
    long[] scores =
        check(input).mapToLong(Scores::completion).filter(score -> score > 0).sorted().toArray();
    if (scores.length % 2 == 0) {
      throw new BadInputException(
          "expected an odd number of incomplete lines, but found " + scores.length);
    }
    return scores[scores.length / 2];
  }

  private static Stream<Scores> check(Input input) {
    return input.trimmed().lines().stream().map(Day10::scores);
  }

  private static Scores scores(Line line) {
    String text = line.only(OPENERS + CLOSERS);
    Deque<Integer> open = new ArrayDeque<>();
    for (int i = 0; i < text.length(); i++) {
      int closer = CLOSERS.indexOf(text.charAt(i));
      if (closer < 0) {
        open.push(OPENERS.indexOf(text.charAt(i)));
      } else if (open.isEmpty()) {
        throw line.slice(i).error("no chunk is open here");
      } else if (open.pop() != closer) {
        return new Scores(ERROR_SCORES[closer], 0);
      }
    }
    long completion = 0;
    for (int kind : open) {
      completion = Math.addExact(Math.multiplyExact(completion, 5), kind + 1);
    }
    return new Scores(0, completion);
  }
}
