package aoc.year2024;

import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.stream.IntStream;

/** Day 9 on an array of blocks, which really move. */
@AutoService(Day.class)
public final class Day09Plain extends Day {
  private static final int FREE = -1;
  private static final int LONGEST_MAP = 50_000;

  @Override
  public Object part1(Input input) {
    int[] blocks = blocks(input);
    int free = 0;
    for (int last = blocks.length - 1; free < last; ) {
      if (blocks[free] != FREE) {
        free++;
      } else {
        blocks[free] = blocks[last];
        blocks[last--] = FREE;
      }
    }
    return checksum(blocks);
  }

  @Override
  public Object part2(Input input) {
    int[] original = blocks(input);
    int[] blocks = original.clone();
    for (int end = blocks.length, start; end > 0; end = start) {
      int file = original[end - 1];
      start = end - 1;
      while (start > 0 && original[start - 1] == file) {
        start--;
      }
      for (int i = 0, run = 0; file != FREE && i < start; i++) {
        run = blocks[i] == FREE ? run + 1 : 0;
        if (run == end - start) {
          Arrays.fill(blocks, i + 1 - run, i + 1, file);
          Arrays.fill(blocks, start, end, FREE);
          break;
        }
      }
    }
    return checksum(blocks);
  }

  private static long checksum(int[] blocks) {
    return IntStream.range(0, blocks.length)
        .filter(i -> blocks[i] != FREE)
        .mapToLong(i -> (long) i * blocks[i])
        .sum();
  }

  private static int[] blocks(Input input) {
    String digits = input.trimmed().line().only("0123456789");
    if (digits.length() > LONGEST_MAP) {
      throw new DeclinedException("it takes disk maps of at most " + LONGEST_MAP + " digits");
    }
    return IntStream.range(0, digits.length())
        .flatMap(
            i -> IntStream.generate(() -> i % 2 == 0 ? i / 2 : FREE).limit(digits.charAt(i) - '0'))
        .toArray();
  }
}
