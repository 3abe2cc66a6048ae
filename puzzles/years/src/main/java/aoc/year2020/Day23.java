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
 * <p>Techniques: linked lists, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>A circle has no first place. Could you keep the current cup at the front?</i>
 *
 * <p>Then no index ever wraps round. Lift the three cups behind the front one, put them in after
 * the destination, and send the front cup to the back. With six cups:
 *
 * <pre>{@code
 * 2 6 4 1 5 3      the current cup is 2, so lift 6 4 1
 * 2 5 3            1 is lifted; below it comes the highest, 6, lifted too; so 5
 * 2 5 6 4 1 3      put them in after 5
 * 5 6 4 1 3 2      the next current cup is at the front
 * }</pre>
 *
 * <p>At the end, read round the circle from the cup after cup 1, and leave the 1 out.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>A move must neither search for a cup nor shift any. How many cups get a new neighbour on
 * their right?</i>
 *
 * <p>Three: the current cup, the last one lifted, and the destination. So keep a linked list, as
 * one array from each label to the label after it. The destination is a label, so it needs no
 * search. Here 2 6 4 1 5 3 becomes 2 5 6 4 1 3:
 *
 * <pre>{@code
 * label         1  2  3  4  5  6
 * next before   5  6  2  1  3  4
 * next after    3  5  2  1  6  4
 *
 * next[2] = 5     the current cup skips the three that are lifted
 * next[1] = 3     the last of those leads to what followed the destination
 * next[5] = 6     the destination leads to the first of them
 * }</pre>
 *
 * <p>Then just make all the moves: no cycle or formula is known that saves any. The last cup of the
 * input leads to cup 10, and the highest cup back to the first of the input. Below label 1 now
 * comes the million, not 9. The product needs 64 bits.
 *
 * <h2>The code</h2>
 *
 * <p>The time is that of the cache misses. At four bytes a cup there are fewer than among the
 * objects of {@link Day23Plain}, and the array is about ten times as fast.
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
    int[] labels = labels(input);
    int cups = input.getInt(CUPS, LABELS, MOST_CUPS);
    int[] next = play(labels, cups, input.getInt(MOVES, 0, Integer.MAX_VALUE));
    return (long) next[1] * next[next[1]];
  }

  /** Makes the moves, and gives for each label the one after it. */
  private static int[] play(int[] labels, int cups, int moves) {
    int[] next = ring(labels, cups);
    int current = labels[0];
    for (int move = 0; move < moves; move++) {
      int first = next[current];
      int second = next[first];
      int third = next[second];
      int destination = current;
      do {
        destination = destination == 1 ? cups : destination - 1;
      } while (destination == first || destination == second || destination == third);
      int following = next[third];
      next[current] = following;
      next[third] = next[destination];
      next[destination] = first;
      current = following;
    }
    return next;
  }

  /** The given labels, and then the higher ones in order. No cup has the label 0. */
  private static int[] ring(int[] labels, int cups) {
    int[] next = new int[cups + 1];
    int last = labels[0];
    for (int place = 1; place < cups; place++) {
      next[last] = place < LABELS ? labels[place] : place + 1;
      last = next[last];
    }
    next[last] = labels[0];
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
