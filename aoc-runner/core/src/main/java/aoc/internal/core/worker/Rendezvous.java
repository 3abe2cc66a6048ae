package aoc.internal.core.worker;

import aoc.internal.kit.Platform;
import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.SocketChannel;

/** Where a parent waits for the worker that it starts, and where no other user can stand in. */
interface Rendezvous extends Closeable {
  /** A Unix socket where one can be had, and otherwise a port on this machine. */
  static Rendezvous open() throws IOException {
    // Only some versions of Windows have Unix sockets. One way for all is one way to test.
    if (!Platform.isWindows()) {
      try {
        return new SocketFile();
      } catch (IOException | UnsupportedOperationException e) {
        // For one, the path of the temporary folder is too long for a socket's address.
      }
    }
    return new LoopbackPort();
  }

  /** The worker's side: follows an {@link #invitation}. */
  static SocketChannel join(String invitation) throws IOException {
    return invitation.startsWith(LoopbackPort.SCHEME)
        ? LoopbackPort.join(invitation)
        : SocketFile.join(invitation);
  }

  /** All that it takes to join. It must stay off command lines, which other users can read. */
  String invitation();

  /** Waits for the worker. Throws if another thread closes this first. */
  SocketChannel accept() throws IOException;
}
