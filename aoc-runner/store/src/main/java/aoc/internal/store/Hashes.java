package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** Content hashes. */
public final class Hashes {
  private Hashes() {}

  /** Starts the JDK's cryptography on another thread, since the first hash would wait for that. */
  public static void prepare() {
    Thread thread =
        new Thread("hashes") {
          @Override
          public void run() {
            of("");
          }
        };
    thread.setDaemon(true);
    thread.start();
  }

  /** The SHA-256 of a text's UTF-8 bytes, in hexadecimal, as {@code sha256sum} prints it. */
  public static String of(String text) {
    try {
      return HexFormat.of()
          .formatHex(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
