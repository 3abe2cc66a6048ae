package aoc.years;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.Input;
import aoc.toolkit.DeclinedException;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** MD5 by the JDK, one message at a time, and the keys that the puzzles hash. */
public final class Md5 {
  private final MessageDigest digest = newDigest();

  /** A fresh digest, which every JDK must offer. */
  public static MessageDigest newDigest() {
    try {
      return MessageDigest.getInstance("MD5");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  /** An input that is one word of letters and digits. */
  public static String key(Input input) {
    return input
        .trimmed()
        .line()
        .only("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789");
  }

  /** A text's hash, as 32 hexadecimal digits in lower case. */
  public String hex(String text) {
    return HexFormat.of().formatHex(digest.digest(text.getBytes(UTF_8)));
  }

  /** The first number from one on whose hash, when it follows a key, starts with 1 to 8 zeros. */
  public int nextWithZeros(String key, int zeros, int from) {
    for (int number = from; number < Integer.MAX_VALUE; number++) {
      int head = ByteBuffer.wrap(digest.digest((key + number).getBytes(UTF_8))).getInt();
      if (Integer.numberOfLeadingZeros(head) >= 4 * zeros) {
        return number;
      }
    }
    throw new DeclinedException("it tries only the numbers below " + Integer.MAX_VALUE);
  }
}
