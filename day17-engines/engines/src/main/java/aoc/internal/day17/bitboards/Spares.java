package aoc.internal.day17.bitboards;

import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;

/**
 * The boards of one frame that are not in use. Using them again spares the time to clear new ones.
 * Each cycle reaches more rows than the last, so it overwrites all that a spare board holds.
 */
final class Spares {
  final int words;
  private final Queue<int[]> retired = new ConcurrentLinkedQueue<>();
  private final Map<Thread, Scratch> scratches = new ConcurrentHashMap<>();

  Spares(int words) {
    this.words = words;
  }

  /** The calling thread's boards for sums. */
  Scratch scratch() {
    return scratches.computeIfAbsent(Thread.currentThread(), thread -> new Scratch(words));
  }

  /** A board to keep. */
  int[] take() {
    int[] board = retired.poll();
    return board != null ? board : new int[words];
  }

  void retire(int[] board) {
    retired.add(board);
  }
}
