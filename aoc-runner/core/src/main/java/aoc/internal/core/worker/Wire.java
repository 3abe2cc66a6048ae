package aoc.internal.core.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.stream.Stream;

/**
 * Messages over a private socket. They do not use the worker's stdout, so nothing that a solver
 * prints, by whatever means, can be taken for one.
 */
final class Wire implements Closeable {
  private final SocketChannel channel;

  Wire(SocketChannel channel) {
    this.channel = channel;
  }

  synchronized void send(Message message) throws IOException {
    List<byte[]> fields =
        Stream.concat(Stream.of(message.kind.name()), message.fields.stream())
            .map(field -> field.getBytes(UTF_8))
            .toList();
    int length = fields.stream().mapToInt(field -> Integer.BYTES + field.length).sum();
    ByteBuffer frame = ByteBuffer.allocate(Integer.BYTES + length).putInt(length);
    fields.forEach(field -> frame.putInt(field.length).put(field));
    frame.flip();
    while (frame.hasRemaining()) {
      channel.write(frame);
    }
  }

  /** Waits for a message; throws once the other side is gone. */
  Message receive() throws IOException {
    ByteBuffer frame = read(read(Integer.BYTES).getInt());
    Message message = new Message(Message.Kind.valueOf(nextField(frame)));
    while (frame.hasRemaining()) {
      message.add(nextField(frame));
    }
    return message;
  }

  private static String nextField(ByteBuffer frame) {
    byte[] field = new byte[frame.getInt()];
    frame.get(field);
    return new String(field, UTF_8);
  }

  @Override
  public void close() throws IOException {
    channel.close();
  }

  private ByteBuffer read(int length) throws IOException {
    ByteBuffer buffer = ByteBuffer.allocate(length);
    while (buffer.hasRemaining()) {
      if (channel.read(buffer) < 0) {
        throw new EOFException();
      }
    }
    return buffer.flip();
  }
}
