package aoc.internal.core.worker;

import aoc.internal.store.FileTrees;
import java.io.IOException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** A Unix socket, in a temporary folder that only this user can enter. */
final class SocketFile implements Rendezvous {
  private final ServerSocketChannel server = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
  private final Path folder = Files.createTempDirectory("aoc-worker");
  private final Path socket = folder.resolve("socket");

  SocketFile() throws IOException {
    try {
      server.bind(UnixDomainSocketAddress.of(socket));
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  static SocketChannel join(String invitation) throws IOException {
    return SocketChannel.open(UnixDomainSocketAddress.of(invitation));
  }

  @Override
  public String invitation() {
    return socket.toString();
  }

  @Override
  public SocketChannel accept() throws IOException {
    return server.accept();
  }

  @Override
  public synchronized void close() throws IOException {
    server.close();
    FileTrees.delete(folder);
  }
}
