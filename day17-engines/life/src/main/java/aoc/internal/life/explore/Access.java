package aoc.internal.life.explore;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/**
 * The secrets of one run, which keep out the other users of this machine: they can reach loopback
 * too. The key opens the API. They can also read a browser's command line, so that gets only a
 * ticket, which buys the key once.
 */
final class Access {
  private static final int SECRET_BYTES = 16;

  private final String key = secret();
  private final String ticket = secret();
  private final AtomicBoolean ticketUsed = new AtomicBoolean();

  String key() {
    return key;
  }

  String ticket() {
    return ticket;
  }

  boolean admits(String offeredKey) {
    return matches(key, offeredKey);
  }

  /** True the first time that the right ticket is offered. */
  boolean redeem(@Nullable String offeredTicket) {
    return matches(ticket, offeredTicket) && !ticketUsed.getAndSet(true);
  }

  /** Takes the same time wherever the two differ. */
  private static boolean matches(String secret, @Nullable String offered) {
    return offered != null
        && MessageDigest.isEqual(secret.getBytes(UTF_8), offered.getBytes(UTF_8));
  }

  private static String secret() {
    byte[] bytes = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
