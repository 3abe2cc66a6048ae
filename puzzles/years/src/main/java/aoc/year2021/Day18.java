package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 18: Snailfish.
 *
 * <p>Techniques: parsing, trees, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>An explosion needs the numbers to its left and right. In what form would those be easy to
 * find?</i>
 *
 * <p>Flatten the tree into a list of its regular numbers, each with its depth: the count of the
 * brackets around it. To add, join two lists and raise every depth by 1. The first entry at depth 5
 * and the next one are the pair that explodes: add them to their outer neighbours, if there are
 * any, and replace both by a 0 at depth 4. A split replaces one entry by two, one level deeper.
 *
 * <pre>
 * [6,9] + [[[[4,2],3],1],5]
 *
 * added      values   6   9   4   2   3   1   5
 *            depths   2   2   5   5   4   3   2
 * exploded   values   6  13   0   5   1   5
 *            depths   2   2   4   4   3   2
 * split      values   6   6   7   0   5   1   5
 *            depths   2   3   3   4   4   3   2
 * </pre>
 *
 * <p>Split only when nothing can explode, even if the large number is further left, and after one
 * split look for explosions again. For the magnitude, read the list from the left with a recursive
 * function of the depth, starting at 0. If the next entry has that depth, take its value. Otherwise
 * it is a pair, so read both sides at one depth more. The list above gives 458.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does the order of a sum matter, and does adding leave its two numbers as they were?</i>
 *
 * <p>The order matters, so try each two different lines both ways round; that is only some ten
 * thousand sums. If your reduction changes its lists or trees in place, work on copies, or later
 * sums start from spoilt numbers.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Day18Plain} is that list, and the one to read first. This engine is several times as
 * fast, as it never inserts or removes. A reduced number is at most four pairs deep, so it fits a
 * row of 16 slots: a pair gives half of its slots to each side, and a regular number sits in the
 * first of its own.
 *
 * <pre>
 * [[1,2],3]      1 . . . 2 . . . 3 . . . . . . .
 * </pre>
 *
 * <p>The neighbours that an explosion needs are then just the occupied slots on either side.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  private static final int SLOTS = 16;

  @Override
  public List<Example> examples() {
    // The sums are [[6,8],[[[0,5],4],5]] and, the other way round, [[[[0,5],4],5],[6,7]].
    return List.of(Example.of("[6,7]\n[[[[1,2],3],4],5]\n").part1(350).part2(436));
  }

  @Override
  public Object part1(Input input) {
    return magnitude(parse(input).stream().reduce(Day18::add).orElseThrow(), 0, SLOTS);
  }

  @Override
  public Object part2(Input input) {
    List<Snailfish> numbers = parse(input);
    if (numbers.size() < 2) {
      throw new BadInputException("expected at least two numbers");
    }
    return IntStream.range(0, numbers.size())
        .parallel()
        .map(first -> largestSum(numbers, first))
        .max();
  }

  private static int largestSum(List<Snailfish> numbers, int first) {
    int largest = 0;
    for (int second = 0; second < numbers.size(); second++) {
      if (second != first) {
        largest =
            Math.max(largest, magnitude(add(numbers.get(first), numbers.get(second)), 0, SLOTS));
      }
    }
    return largest;
  }

  /**
   * Lays both numbers in one row of 32 slots, and halves it: slots 0 and 1 become slot 0, and so
   * on. Two values that would share a slot are a pair at depth five, which explodes.
   */
  private static Snailfish add(Snailfish left, Snailfish right) {
    Snailfish sum = new Snailfish();
    int carried = 0;
    int unread = left.occupied | (right.occupied << SLOTS);
    while (unread != 0) {
      int from = Integer.numberOfTrailingZeros(unread);
      int[] source = from < SLOTS ? left.slots : right.slots;
      int value = source[from % SLOTS] + carried;
      boolean explodes = (unread & (2 << from)) != 0;
      if (explodes) {
        sum.addBefore(from / 2, value);
      }
      sum.put(from / 2, explodes ? 0 : value);
      carried = explodes ? source[from % SLOTS + 1] : 0;
      unread &= ~(0b11 << from);
    }
    split(sum);
    return sum;
  }

  /**
   * Splits from the left. A value with a single slot has no room to, so its pair explodes at once.
   */
  private static void split(Snailfish number) {
    for (int at = 0; at < SLOTS; ) {
      int width = number.width(at);
      int value = number.slots[at];
      if (value < 10) {
        at += width;
      } else if (width > 1) {
        number.put(at, value / 2);
        number.put(at + width / 2, (value + 1) / 2);
      } else {
        number.put(at, 0);
        number.addBefore(at, value / 2);
        if (at + 1 < SLOTS) {
          number.slots[at + 1] += (value + 1) / 2;
        }
        // The value on the left may have to split now.
        at = Math.max(0, number.before(at));
      }
    }
  }

  /** The magnitude of the element that has so many slots, from a first one on. */
  private static int magnitude(Snailfish number, int first, int width) {
    int half = width / 2;
    return half == 0 || !number.isOccupied(first + half)
        ? number.slots[first]
        : 3 * magnitude(number, first, half) + 2 * magnitude(number, first + half, half);
  }

  /** A number in its slots. It changes only while it is being made. */
  private static final class Snailfish {
    final int[] slots = new int[SLOTS];

    /** A bit for each slot that is in use, so that a neighbour is found without a loop. */
    int occupied;

    void put(int slot, int value) {
      slots[slot] = value;
      occupied |= 1 << slot;
    }

    boolean isOccupied(int slot) {
      return (occupied & (1 << slot)) != 0;
    }

    /** How many slots a value has: its own, and the empty ones after it. */
    int width(int slot) {
      return Integer.numberOfTrailingZeros((occupied | (1 << SLOTS)) >> (slot + 1)) + 1;
    }

    /** The nearest occupied slot to the left, or -1. */
    int before(int slot) {
      return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(occupied & ((1 << slot) - 1));
    }

    void addBefore(int slot, int value) {
      if (slot > 0) {
        slots[before(slot)] += value;
      }
    }
  }

  private static List<Snailfish> parse(Input input) {
    return homework(input).stream().map(Day18::place).toList();
  }

  private static Snailfish place(String text) {
    Snailfish number = new Snailfish();
    for (int i = 0, at = 0, width = SLOTS; i < text.length(); i++) {
      switch (text.charAt(i)) {
        case '[' -> width /= 2;
        case ']' -> width *= 2;
        case ',' -> {}
        default -> {
          number.put(at, text.charAt(i) - '0');
          at += width;
        }
      }
    }
    return number;
  }

  /** The lines, each checked to be a reduced number. */
  static List<String> homework(Input input) {
    List<Line> lines = input.trimmed().lines();
    if (lines.isEmpty()) {
      throw new BadInputException("expected snailfish numbers, but found nothing");
    }
    for (Line line : lines) {
      int end = skipPair(line, 0, 1);
      if (end < line.length()) {
        throw line.slice(end).expected("the end of the line");
      }
    }
    return lines.stream().map(Line::text).toList();
  }

  private static int skipPair(Line line, int start, int depth) {
    int at = skipElement(line, skip(line, start, "["), depth);
    return skip(line, skipElement(line, skip(line, at, ","), depth), "]");
  }

  private static int skipElement(Line line, int at, int depth) {
    return depth < 4 && line.text().startsWith("[", at)
        ? skipPair(line, at, depth + 1)
        : skip(line, at, "0123456789");
  }

  private static int skip(Line line, int at, String allowed) {
    line.slice(at, at + 1).only(allowed);
    return at + 1;
  }
}
