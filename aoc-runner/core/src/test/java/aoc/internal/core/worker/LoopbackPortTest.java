package aoc.internal.core.worker;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.channels.SocketChannel;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(20)
class LoopbackPortTest {
  @Test
  void admitsOnlyTheInvitedWorker() throws Exception {
    try (LoopbackPort port = new LoopbackPort();
        Socket silent = call(port);
        Socket guessing = call(port)) {
      FutureTask<SocketChannel> admitted = new FutureTask<>(port::accept);
      new Thread(admitted).start();
      guessing.getOutputStream().write(new byte[16]);
      assertThat(guessing.getInputStream().readAllBytes()).isEmpty();

      try (Wire worker = new Wire(Rendezvous.join(port.invitation()));
          Wire parent = new Wire(admitted.get())) {
        worker.send(new Message(Message.Kind.STATUS).add("hello"));
        assertThat(parent.receive().text()).isEqualTo("hello");
      }
      assertThat(silent.getInputStream().available()).isZero();
    }
  }

  @Test
  void aWorkerRefusesAParentThatDoesNotKnowTheReply() throws Exception {
    try (LoopbackPort port = new LoopbackPort()) {
      FutureTask<SocketChannel> admitted = new FutureTask<>(port::accept);
      new Thread(admitted).start();
      String otherReply = port.invitation().replaceFirst("\\w+$", "00".repeat(16));
      assertThatThrownBy(() -> Rendezvous.join(otherReply)).hasMessage("wrong password");
      admitted.get().close();
    }
  }

  private static Socket call(LoopbackPort port) throws IOException {
    return new Socket(
        InetAddress.getLoopbackAddress(), Integer.parseInt(port.invitation().split(" ", -1)[1]));
  }
}
