package aoc.years;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.toolkit.DeclinedException;
import aoc.years.Md5Round.Step;
import java.util.Arrays;
import java.util.List;

/**
 * The MD5 of many short messages at once, at a fraction of {@link MessageDigest}'s cost.
 *
 * <p>MD5 pads a short message to 16 words of 32 bits, and stirs those into a state of four words, a
 * to d, in four rounds of 16 steps (RFC 1321). Here each message has a <em>lane</em>: one index
 * into arrays that hold a word for all messages. A plain loop over the lanes is then something that
 * the JIT turns into vector instructions, which work on up to 16 lanes in one go.
 *
 * <p>The loops are in {@link Md5Round}. An instance belongs to one thread.
 */
public final class Md5Lanes {
  /** The messages of a batch. A power of ten, so that their numbers differ in three digits only. */
  public static final int LANES = 1000;

  /** The longest prefix that fits one block of MD5, together with any int and the padding. */
  public static final int LONGEST_PREFIX = 45;

  private static final int WORDS = 16;
  private static final int DIGITS = 3;

  /** The lanes that the loops cover: a multiple of 16, as any rest is worked one by one. */
  static final int PADDED_LANES = 1008;

  /**
   * With its header of 16 bytes, an array of this length takes exactly 4 KiB. Arrays that are made
   * together then lie alike in their cache lines and pages. Other lengths were up to three times
   * slower, depending on where the arrays happened to lie.
   */
  private static final int ARRAY_LENGTH = 1020;

  private static final int[] INITIAL_STATE = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};

  private static final List<Md5Round> ROUNDS = List.of(Md5Round.values());

  /** How far the steps of each round rotate, in turn. */
  private static final int[][] ROTATIONS = {
    {7, 12, 17, 22}, {5, 9, 14, 20}, {4, 11, 16, 23}, {6, 10, 15, 21}
  };

  /** The constant that each step adds. */
  private static final int[] SINES = new int[64];

  /** The word of the message that each step adds. */
  private static final int[] WORD_OF_STEP = new int[64];

  static {
    int[] first = {0, 1, 5, 0};
    int[] stride = {1, 5, 3, 7};
    for (int step = 0; step < 64; step++) {
      SINES[step] = (int) (long) (Math.abs(StrictMath.sin(step + 1)) * 0x1p32);
      WORD_OF_STEP[step] = (first[step / 16] + stride[step / 16] * step) % WORDS;
    }
  }

  private final byte[] prefix;

  /** The words a to d. Adding the initial state to them gives the hash. */
  private final int[][] state = new int[4][ARRAY_LENGTH];

  private final int[] zeros = new int[ARRAY_LENGTH];
  private final int[][] storage = new int[WORDS][ARRAY_LENGTH];

  /** A word of a message is the sum of a part that all lanes have in common, and the lane's own. */
  private final int[] common = new int[WORDS];

  private final int[][] own = new int[WORDS][];

  /** Where in the messages {@link #own} holds the lanes' last three digits, or -1. */
  private int digitsAt = -1;

  /**
   * Lanes for messages that are a prefix and a number.
   *
   * @throws DeclinedException if the prefix has more than {@link #LONGEST_PREFIX} bytes
   */
  public Md5Lanes(String prefix) {
    this.prefix = prefix.getBytes(UTF_8);
    if (this.prefix.length > LONGEST_PREFIX) {
      throw new DeclinedException("it hashes keys of at most " + LONGEST_PREFIX + " bytes");
    }
  }

  /** Hashes the prefix with each number of a batch: for batch 7, those from 7000 to 7999. */
  public void hashBatch(int batch) {
    if (batch == 0) {
      loadFirstBatch();
    } else {
      String leadingDigits = Integer.toString(batch);
      pad(leadingDigits + "\0".repeat(DIGITS));
      if (digitsAt != prefix.length + leadingDigits.length()) {
        loadLastDigits(prefix.length + leadingDigits.length());
      }
    }
    compress();
  }

  /** Replaces each hash by the hash of its 32 hexadecimal digits. */
  public void rehash() {
    digitsAt = -1;
    Arrays.fill(common, 0);
    common[8] = 0x80;
    common[14] = 32 * Byte.SIZE;
    Arrays.fill(own, zeros);
    for (int word = 0; word < 8; word++) {
      own[word] = storage[word];
      spell(state[word / 2], INITIAL_STATE[word / 2], word % 2 * 16, own[word]);
    }
    compress();
  }

  /**
   * Eight of a hash's 32 hexadecimal digits as a number: quarter 0 of "0012abcd..." is 0x12abcd.
   */
  public int quarter(int lane, int quarter) {
    return Integer.reverseBytes(state[quarter][lane] + INITIAL_STATE[quarter]);
  }

  /**
   * The first lane from one on whose hash starts with 1 to 8 zero digits, or else {@link #LANES}.
   */
  public int nextWithZeros(int zeroDigits, int from) {
    int mask = Integer.reverseBytes(-1 << (Integer.SIZE - 4 * zeroDigits));
    int[] a = state[0];
    int initial = INITIAL_STATE[0];
    for (int lane = from; lane < LANES; lane++) {
      if (((a[lane] + initial) & mask) == 0) {
        return lane;
      }
    }
    return LANES;
  }

  /** The numbers below 1000 differ in length, so each lane gets a whole message of its own. */
  private void loadFirstBatch() {
    digitsAt = -1;
    for (int lane = 0; lane < LANES; lane++) {
      pad(Integer.toString(lane));
      for (int word = 0; word < WORDS; word++) {
        storage[word][lane] = common[word];
      }
    }
    Arrays.fill(common, 0);
    System.arraycopy(storage, 0, own, 0, WORDS);
  }

  private void loadLastDigits(int at) {
    digitsAt = at;
    Arrays.fill(own, zeros);
    for (int word = at / 4; word <= (at + DIGITS - 1) / 4; word++) {
      own[word] = storage[word];
      Arrays.fill(own[word], 0);
    }
    for (int lane = 0; lane < LANES; lane++) {
      for (int i = at + DIGITS - 1, rest = lane; i >= at; i--, rest /= 10) {
        own[i / 4][lane] |= ('0' + rest % 10) << (i % 4 * Byte.SIZE);
      }
    }
  }

  /**
   * Sets the common words to the prefix, a suffix, a one bit and, at the end, the length in bits.
   */
  private void pad(String suffix) {
    Arrays.fill(common, 0);
    int length = prefix.length + suffix.length();
    for (int i = 0; i <= length; i++) {
      int value =
          i == length
              ? 0x80
              : i < prefix.length ? prefix[i] & 0xff : suffix.charAt(i - prefix.length);
      common[i / 4] |= value << (i % 4 * Byte.SIZE);
    }
    common[14] = length * Byte.SIZE;
  }

  private void compress() {
    for (int word = 0; word < 4; word++) {
      Arrays.fill(state[word], INITIAL_STATE[word]);
    }
    for (int step = 0; step < 64; step += 2) {
      // After two steps, a and b have changed roles with c and d.
      int[] a = state[step % 4];
      int[] b = state[step % 4 + 1];
      int[] c = state[2 - step % 4];
      int[] d = state[3 - step % 4];
      ROUNDS.get(step / 16).twoSteps(a, b, c, d, step(step), step(step + 1), PADDED_LANES);
    }
  }

  private Step step(int step) {
    int word = WORD_OF_STEP[step];
    return new Step(own[word], common[word] + SINES[step], ROTATIONS[step / 16][step % 4]);
  }

  /** Writes two bytes of a hash as four hexadecimal digits, which make one word of a message. */
  private static void spell(int[] state, int initial, int shift, int[] text) {
    for (int i = 0; i < PADDED_LANES; i++) {
      int bytes = (state[i] + initial) >>> shift;
      int apart = (bytes & 0xff) | ((bytes & 0xff00) << 8);
      int digits = ((apart >>> 4) | (apart << 8)) & 0x0f0f0f0f;
      // Adding 6 carries out of the digits from 10 up. Those are letters, which lie 39 further on.
      int letters = ((digits + 0x06060606) >>> 4) & 0x01010101;
      text[i] = digits + 0x30303030 + letters * 39;
    }
  }
}
