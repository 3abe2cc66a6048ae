package aoc.year2017;

import aoc.api.Line;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The hash of days 10 and 14, which reverses one stretch of a circle of marks after another. */
final class KnotHash {
  static final int MARKS = 256;
  private static final int ROUNDS = 64;
  private static final int BLOCK = 16;
  private static final int[] SUFFIX = {17, 31, 73, 47, 23};

  private KnotHash() {}

  /** The 16 bytes of an ASCII text's hash. */
  static byte[] of(String text) {
    int[] marks =
        twist(MARKS, IntStream.concat(text.chars(), Arrays.stream(SUFFIX)).toArray(), ROUNDS);
    byte[] hash = new byte[MARKS / BLOCK];
    for (int i = 0; i < MARKS; i++) {
      hash[i / BLOCK] ^= (byte) marks[i];
    }
    return hash;
  }

  /** The circle after so many rounds through the lengths. */
  static int[] twist(int size, int[] lengths, int rounds) {
    int[] marks = IntStream.range(0, size).toArray();
    int position = 0;
    int skip = 0;
    for (int round = 0; round < rounds; round++) {
      for (int length : lengths) {
        reverse(marks, position, length);
        position = (position + length + skip++) % size;
      }
    }
    return marks;
  }

  /** Swaps from both ends inwards, in runs within which neither end wraps around. */
  private static void reverse(int[] marks, int start, int length) {
    int left = start;
    int right = start + length - 1;
    for (int swaps = length / 2; swaps > 0; ) {
      left = left < marks.length ? left : 0;
      right = Math.floorMod(right, marks.length);
      int run = Math.min(swaps, Math.min(marks.length - left, right + 1));
      for (int i = 0; i < run; i++) {
        int mark = marks[left + i];
        marks[left + i] = marks[right - i];
        marks[right - i] = mark;
      }
      left += run;
      right -= run;
      swaps -= run;
    }
  }

  /** A line's text, which must be short and printable ASCII. */
  static String key(Line line) {
    if (line.length() > 1000) {
      throw line.expected("at most 1000 characters");
    }
    for (int i = 0; i < line.length(); i++) {
      if (line.charAt(i) < ' ' || line.charAt(i) > '~') {
        throw line.slice(i, i + 1).expected("a printable ASCII character");
      }
    }
    return line.text();
  }
}
