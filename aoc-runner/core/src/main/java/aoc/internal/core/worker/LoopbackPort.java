package aoc.internal.core.worker;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A TCP port that only this machine can reach. Any of its users can call there, so the invitation
 * holds two random passwords: the worker opens with the first, and the parent replies with the
 * second. Any other caller is told nothing, and cannot keep the worker waiting by staying silent.
 */
final class LoopbackPort implements Rendezvous {
  static final String SCHEME = "tcp ";

  private static final int PASSWORD_BYTES = 16;
  private static final int PATIENCE_MILLIS = 30_000;

  private final ServerSocketChannel server = ServerSocketChannel.open();
  private final byte[] greeting = password();
  private final byte[] reply = password();
  private final AtomicReference<@Nullable SocketChannel> worker = new AtomicReference<>();

  LoopbackPort() throws IOException {
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
  }

  static SocketChannel join(String invitation) throws IOException {
    String[] words = invitation.split(" ", -1);
    SocketChannel channel =
        SocketChannel.open(
            new InetSocketAddress(InetAddress.getLoopbackAddress(), Integer.parseInt(words[1])));
    say(channel, HexFormat.of().parseHex(words[2]));
    expect(channel, HexFormat.of().parseHex(words[3]));
    return channel;
  }

  /** Reads {@code tcp PORT GREETING REPLY}. */
  @Override
  public String invitation() {
    HexFormat hex = HexFormat.of();
    return SCHEME
        + server.socket().getLocalPort()
        + " "
        + hex.formatHex(greeting)
        + " "
        + hex.formatHex(reply);
  }

  @Override
  public SocketChannel accept() throws IOException {
    try {
      while (true) {
        SocketChannel caller = server.accept();
        Thread doorman = new Thread(() -> admit(caller), "worker-doorman");
        doorman.setDaemon(true);
        doorman.start();
      }
    } catch (IOException closed) {
      SocketChannel admitted = worker.get();
      if (admitted == null) {
        throw closed;
      }
      return admitted;
    }
  }

  @Override
  public void close() throws IOException {
    server.close();
  }

  private void admit(SocketChannel caller) {
    try {
      expect(caller, greeting);
      say(caller, reply);
      worker.set(caller);
      close(); // Which ends the wait for callers.
    } catch (IOException stranger) {
      // It has been hung up on.
    }
  }

  private static void say(SocketChannel channel, byte[] password) throws IOException {
    channel.setOption(StandardSocketOptions.TCP_NODELAY, true); // Messages are small and awaited.
    channel.socket().getOutputStream().write(password);
  }

  /** Hangs up and throws, unless the password comes. */
  private static void expect(SocketChannel channel, byte[] password) throws IOException {
    try {
      channel.socket().setSoTimeout(PATIENCE_MILLIS);
      byte[] heard = channel.socket().getInputStream().readNBytes(password.length);
      if (!MessageDigest.isEqual(password, heard)) {
        throw new IOException("wrong password");
      }
    } catch (IOException e) {
      channel.close();
      throw e;
    }
  }

  private static byte[] password() {
    byte[] password = new byte[PASSWORD_BYTES];
    new SecureRandom().nextBytes(password);
    return password;
  }
}
