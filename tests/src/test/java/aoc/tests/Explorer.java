package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A running {@code aoc life explore}, started on the glider. */
record Explorer(Process process, String address) implements AutoCloseable {
  /** The ids of the views, in the order of their tabs. */
  static final List<String> VIEWS =
      List.of(
          "life2", "life3", "weights3", "life4", "weights4", "weights5", "flows", "heat", "growth");

  static Explorer start(Aoc aoc) throws Exception {
    Path glider = aoc.write("glider.txt", ".#.\n..#\n###\n");
    Aoc.Running running = aoc.start("life explore --no-open --format plain", glider);
    Aoc.await(() -> !running.process().isAlive() || Files.readString(running.out()).endsWith("\n"));
    String address = Files.readString(running.out()).strip();
    assertThat(address)
        .as(Files.readString(running.err()))
        .matches("http://127.0.0.1:\\d+/\\?key=\\w{32}");
    return new Explorer(running.process(), address);
  }

  /** As the page writes it, without the key: the browser must have opened {@link #address}. */
  String link(String fragment) {
    return address.substring(0, address.indexOf('?')) + "#" + fragment;
  }

  @Override
  public void close() {
    process.destroy();
  }
}
