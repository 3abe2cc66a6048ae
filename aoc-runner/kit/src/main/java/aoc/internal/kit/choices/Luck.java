package aoc.internal.kit.choices;

import java.util.Random;

/**
 * The chance behind fresh choices. It uses only those methods of {@link Random} whose results Java
 * fixes, so that a seed means the same on every JDK.
 */
final class Luck {
  /** Neighbouring seeds would give {@link Random} alike first numbers. */
  private static final long SCATTER = 0x9E3779B97F4A7C15L;

  /** How often a tricky number is special. Each input has one of these. */
  private static final double[] TRICKINESS = {0, 0.02, 0.1, 0.3};

  private final Random random;
  private final double trickiness;
  private final long[] recent = new long[16];
  private int tricks;

  Luck(long seed) {
    random = new Random(Long.rotateLeft(seed * SCATTER, 24));
    trickiness = TRICKINESS[random.nextInt(TRICKINESS.length)];
  }

  long between(long least, long most) {
    long options = most - least + 1;
    return options == 0
        ? random.nextLong()
        : least + Long.remainderUnsigned(random.nextLong() >>> (options > 0 ? 1 : 0), options);
  }

  boolean chance(double probability) {
    return random.nextDouble() < probability;
  }

  long tricky(long least, long most) {
    long value = chance(trickiness) ? special(least, most) : between(least, most);
    if (value < least || value > most) {
      value = between(least, most);
    }
    recent[tricks++ % recent.length] = value;
    return value;
  }

  /** An end of the range, 0, or a number at most one away from a recent one. */
  private long special(long least, long most) {
    long earlier = recent[random.nextInt(Math.max(1, Math.min(tricks, recent.length)))];
    return switch (random.nextInt(8)) {
      case 0 -> least;
      case 1 -> most;
      case 2 -> 0;
      case 3 -> earlier - 1;
      case 4 -> earlier + 1;
      default -> earlier;
    };
  }

  /** For each option a weight: all alike for half of the inputs, and never all 0. */
  int[] weights(int options) {
    boolean even = random.nextBoolean();
    int[] weights = new int[options];
    for (int i = 0; i < options; i++) {
      weights[i] = even ? 1 : random.nextInt(4) * (1 + random.nextInt(2));
    }
    weights[random.nextInt(options)] |= 1;
    return weights;
  }

  /** An index, with a chance in proportion to its weight. */
  int weighted(int[] weights) {
    int total = 0;
    for (int weight : weights) {
      total += weight;
    }
    int index = 0;
    for (int left = random.nextInt(total); left >= weights[index]; index++) {
      left -= weights[index];
    }
    return index;
  }
}
