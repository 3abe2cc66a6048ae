package aoc.internal.years;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.toolkit.DeclinedException;
import java.util.Arrays;

/**
 * The MD5 of many short messages at once, at a fraction of {@link MessageDigest}'s cost.
 *
 * <p>MD5 pads a short message to 16 words of 32 bits, and stirs those into a state of four words, a
 * to d, in four rounds of 16 steps (RFC 1321). Here each message has a <em>lane</em>: one index
 * into arrays that hold a word for all messages. A plain loop over the lanes is then something that
 * the JIT turns into vector instructions, which work on up to 16 lanes in one go.
 *
 * <p>Each loop makes four steps. Fewer would spend the time on loading and storing the state, and
 * more would be slow to compile. An instance belongs to one thread.
 */
public final class Md5Lanes {
  /** The messages of a batch. A power of ten, so that their numbers differ in three digits only. */
  public static final int LANES = 1000;

  /** The longest prefix that fits one block of MD5, together with any int and the padding. */
  public static final int LONGEST_PREFIX = 45;

  private static final int WORDS = 16;
  private static final int DIGITS = 3;

  /**
   * With its header of 16 bytes, an array of this length fills whole cache lines. Arrays that are
   * made together then lie alike in their lines, and one start of the vector loop suits them all.
   */
  private static final int ARRAY_LENGTH = LANES + 4;

  private static final int[] INITIAL_STATE = {0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476};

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
      spell(state[word / 2], INITIAL_STATE[word / 2], word % 2 * 16, own[word], lanes);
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

  private int lanes = LANES;

  private void compress() {
    for (int word = 0; word < 4; word++) {
      Arrays.fill(state[word], INITIAL_STATE[word]);
    }
    for (int step = 0; step < 64; step += 4) {
      switch (step / 16) {
        case 0 -> firstRound(step);
        case 1 -> secondRound(step);
        case 2 -> thirdRound(step);
        default -> fourthRound(step);
      }
    }
  }

  private int[] ownPart(int step) {
    return own[WORD_OF_STEP[step]];
  }

  private int commonPart(int step) {
    return common[WORD_OF_STEP[step]] + SINES[step];
  }

  private void firstRound(int step) {
    int[] as = state[0];
    int[] bs = state[1];
    int[] cs = state[2];
    int[] ds = state[3];
    int[] m0 = ownPart(step);
    int[] m1 = ownPart(step + 1);
    int[] m2 = ownPart(step + 2);
    int[] m3 = ownPart(step + 3);
    int k0 = commonPart(step);
    int k1 = commonPart(step + 1);
    int k2 = commonPart(step + 2);
    int k3 = commonPart(step + 3);
    for (int i = 0; i < lanes; i++) {
      int a = as[i];
      int b = bs[i];
      int c = cs[i];
      int d = ds[i];
      a = b + Integer.rotateLeft(a + m0[i] + k0 + (d ^ (b & (c ^ d))), 7);
      d = a + Integer.rotateLeft(d + m1[i] + k1 + (c ^ (a & (b ^ c))), 12);
      c = d + Integer.rotateLeft(c + m2[i] + k2 + (b ^ (d & (a ^ b))), 17);
      b = c + Integer.rotateLeft(b + m3[i] + k3 + (a ^ (c & (d ^ a))), 22);
      as[i] = a;
      bs[i] = b;
      cs[i] = c;
      ds[i] = d;
    }
  }

  private void secondRound(int step) {
    int[] as = state[0];
    int[] bs = state[1];
    int[] cs = state[2];
    int[] ds = state[3];
    int[] m0 = ownPart(step);
    int[] m1 = ownPart(step + 1);
    int[] m2 = ownPart(step + 2);
    int[] m3 = ownPart(step + 3);
    int k0 = commonPart(step);
    int k1 = commonPart(step + 1);
    int k2 = commonPart(step + 2);
    int k3 = commonPart(step + 3);
    for (int i = 0; i < lanes; i++) {
      int a = as[i];
      int b = bs[i];
      int c = cs[i];
      int d = ds[i];
      a = b + Integer.rotateLeft(a + m0[i] + k0 + (c ^ (d & (b ^ c))), 5);
      d = a + Integer.rotateLeft(d + m1[i] + k1 + (b ^ (c & (a ^ b))), 9);
      c = d + Integer.rotateLeft(c + m2[i] + k2 + (a ^ (b & (d ^ a))), 14);
      b = c + Integer.rotateLeft(b + m3[i] + k3 + (d ^ (a & (c ^ d))), 20);
      as[i] = a;
      bs[i] = b;
      cs[i] = c;
      ds[i] = d;
    }
  }

  private void thirdRound(int step) {
    int[] as = state[0];
    int[] bs = state[1];
    int[] cs = state[2];
    int[] ds = state[3];
    int[] m0 = ownPart(step);
    int[] m1 = ownPart(step + 1);
    int[] m2 = ownPart(step + 2);
    int[] m3 = ownPart(step + 3);
    int k0 = commonPart(step);
    int k1 = commonPart(step + 1);
    int k2 = commonPart(step + 2);
    int k3 = commonPart(step + 3);
    for (int i = 0; i < lanes; i++) {
      int a = as[i];
      int b = bs[i];
      int c = cs[i];
      int d = ds[i];
      a = b + Integer.rotateLeft(a + m0[i] + k0 + (b ^ c ^ d), 4);
      d = a + Integer.rotateLeft(d + m1[i] + k1 + (a ^ b ^ c), 11);
      c = d + Integer.rotateLeft(c + m2[i] + k2 + (d ^ a ^ b), 16);
      b = c + Integer.rotateLeft(b + m3[i] + k3 + (c ^ d ^ a), 23);
      as[i] = a;
      bs[i] = b;
      cs[i] = c;
      ds[i] = d;
    }
  }

  private void fourthRound(int step) {
    int[] as = state[0];
    int[] bs = state[1];
    int[] cs = state[2];
    int[] ds = state[3];
    int[] m0 = ownPart(step);
    int[] m1 = ownPart(step + 1);
    int[] m2 = ownPart(step + 2);
    int[] m3 = ownPart(step + 3);
    int k0 = commonPart(step);
    int k1 = commonPart(step + 1);
    int k2 = commonPart(step + 2);
    int k3 = commonPart(step + 3);
    for (int i = 0; i < lanes; i++) {
      int a = as[i];
      int b = bs[i];
      int c = cs[i];
      int d = ds[i];
      a = b + Integer.rotateLeft(a + m0[i] + k0 + (c ^ (b | ~d)), 6);
      d = a + Integer.rotateLeft(d + m1[i] + k1 + (b ^ (a | ~c)), 10);
      c = d + Integer.rotateLeft(c + m2[i] + k2 + (a ^ (d | ~b)), 15);
      b = c + Integer.rotateLeft(b + m3[i] + k3 + (d ^ (c | ~a)), 21);
      as[i] = a;
      bs[i] = b;
      cs[i] = c;
      ds[i] = d;
    }
  }

  /** Writes two bytes of a hash as four hexadecimal digits, which make one word of a message. */
  private static void spell(int[] state, int initial, int shift, int[] text, int lanes) {
    for (int i = 0; i < lanes; i++) {
      int bytes = (state[i] + initial) >>> shift;
      int apart = (bytes & 0xff) | ((bytes & 0xff00) << 8);
      int digits = ((apart >>> 4) | (apart << 8)) & 0x0f0f0f0f;
      // Adding 6 carries out of the digits from 10 up. Those are letters, which lie 39 further on.
      int letters = ((digits + 0x06060606) >>> 4) & 0x01010101;
      text[i] = digits + 0x30303030 + letters * 39;
    }
  }
}
