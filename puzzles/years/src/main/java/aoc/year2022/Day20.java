package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Day 20: Grove Positioning System.
 *
 * <p>Techniques: simulation, modular arithmetic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Are the numbers all different? And how many gaps does a number have to go to?</i>
 *
 * <p>Numbers repeat, so mix their places in the file and not their values. A number that is taken
 * out of a ring of n has n - 1 gaps to go to. So remove it, and insert it at its old index plus its
 * value, modulo n - 1 and never negative. Counting on from the zero afterwards is modulo n.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does a huge move take any longer than a small one?</i>
 *
 * <p>Not if it is reduced modulo n - 1, where n is the count of the numbers. Keep the full values,
 * in 64 bits, for the final sum. Every round goes through the numbers in the order of the file, not
 * in the order that the round before left.
 *
 * <h2>The code</h2>
 *
 * <p>To find and move a number quickly, the list is cut into short blocks. Each number knows its
 * block, and each block knows where it starts, so a move shifts the contents of only two blocks.
 * {@link Day20Plain} uses one list.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  static final long KEY = 811_589_153;
  static final int ROUNDS = 10;
  private static final int MOST_NUMBERS = 100_000;

  @Override
  public List<Example> examples() {
    return List.of(Example.of("5\n-8\n0\n13\n5\n-1\n2\n").part1(2).part2(16_231_783_060L));
  }

  @Override
  public Object part1(Input input) {
    return coordinates(mixed(parse(input, 1), 1));
  }

  @Override
  public Object part2(Input input) {
    return coordinates(mixed(parse(input, KEY), ROUNDS));
  }

  private static long[] mixed(long[] numbers, int rounds) {
    int gaps = Math.max(1, numbers.length - 1);
    int[] moves = Arrays.stream(numbers).mapToInt(number -> Math.floorMod(number, gaps)).toArray();
    int[] order = IntStream.range(0, numbers.length).toArray();
    for (int round = 0; round < rounds; round++) {
      // Cutting afresh evens the blocks out.
      Blocks blocks = new Blocks(order);
      for (int id = 0; id < moves.length; id++) {
        blocks.move(id, moves[id], gaps);
      }
      order = blocks.order();
    }
    return Arrays.stream(order).mapToLong(id -> numbers[id]).toArray();
  }

  static long coordinates(long[] ring) {
    int zero = IntStream.range(0, ring.length).filter(i -> ring[i] == 0).findFirst().orElseThrow();
    return IntStream.of(1000, 2000, 3000)
        .mapToLong(offset -> ring[(zero + offset) % ring.length])
        .sum();
  }

  static long[] parse(Input input, long key) {
    long[] numbers =
        input.trimmed().lines().stream().mapToLong(line -> line.toInt() * key).toArray();
    long zeros = Arrays.stream(numbers).filter(number -> number == 0).count();
    if (zeros != 1) {
      throw new BadInputException("expected one 0, but found " + zeros);
    }
    if (numbers.length > MOST_NUMBERS) {
      throw new DeclinedException("it mixes at most " + MOST_NUMBERS + " numbers");
    }
    return numbers;
  }

  /** A list of ids, which are the numbers' places in the file. */
  private static final class Blocks {
    private static final int SIZE = 64;

    private final int[][] blocks;
    private final int[] blockOf;

    /** Where each block starts in the list, and then where the last one ends. */
    private final int[] starts;

    Blocks(int[] order) {
      blocks = new int[(order.length + SIZE - 1) / SIZE][];
      starts = new int[blocks.length + 1];
      blockOf = new int[order.length];
      Arrays.setAll(blocks, block -> Arrays.copyOfRange(order, block * SIZE, (block + 2) * SIZE));
      Arrays.setAll(starts, block -> Math.min(order.length, block * SIZE));
      for (int i = 0; i < order.length; i++) {
        blockOf[order[i]] = i / SIZE;
      }
    }

    void move(int id, int by, int gaps) {
      int from = blockOf[id];
      int[] block = blocks[from];
      int index = 0;
      while (block[index] != id) {
        index++;
      }
      System.arraycopy(block, index + 1, block, index, size(from) - index - 1);
      int position = (starts[from] + index + by) % gaps;
      shiftAfter(from, -1);
      insert(id, position);
    }

    private void insert(int id, int position) {
      int to = position / SIZE;
      while (starts[to] > position) {
        to--;
      }
      while (starts[to + 1] < position) {
        to++;
      }
      if (size(to) == blocks[to].length) {
        blocks[to] = Arrays.copyOf(blocks[to], 2 * size(to));
      }
      int index = position - starts[to];
      System.arraycopy(blocks[to], index, blocks[to], index + 1, size(to) - index);
      blocks[to][index] = id;
      blockOf[id] = to;
      shiftAfter(to, 1);
    }

    private void shiftAfter(int block, int by) {
      for (int later = block + 1; later < starts.length; later++) {
        starts[later] += by;
      }
    }

    private int size(int block) {
      return starts[block + 1] - starts[block];
    }

    int[] order() {
      int[] order = new int[blockOf.length];
      for (int block = 0; block < blocks.length; block++) {
        System.arraycopy(blocks[block], 0, order, starts[block], size(block));
      }
      return order;
    }
  }
}
