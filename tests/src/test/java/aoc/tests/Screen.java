package aoc.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.tests.Aoc.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** A command in a pseudo-terminal, read from top to bottom as a player would. */
final class Screen implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  private final Aoc.Running terminal;
  private int read;

  Screen(Aoc aoc, String command) throws Exception {
    assumeTrue(
        aoc.shell("sh", "script --version").out().contains("util-linux"),
        "util-linux's script gives the pseudo-terminal");
    aoc.environment.put("TERM", "xterm");
    aoc.environment.put("NO_COLOR", "1");
    terminal = aoc.open(List.of("script", "-qefc", command, "/dev/null"));
  }

  Screen type(String keys) throws IOException {
    terminal.type(keys);
    return this;
  }

  /** Waits for each text in turn, further down than the last one that was seen. */
  Screen see(String... texts) throws Exception {
    for (String text : texts) {
      Instant end = Instant.now().plus(PATIENCE);
      Aoc.await(() -> text().indexOf(text, read) >= 0 || Instant.now().isAfter(end));
      assertThat(text().substring(read)).contains(text);
      read = text().indexOf(text, read) + text.length();
    }
    return this;
  }

  /** All that was printed, without the status line. */
  String text() throws IOException {
    return new String(Files.readAllBytes(terminal.out()), UTF_8)
        .replace("\r\n", "\n")
        .replaceAll("\r[^\r\n]*\\e\\[K\r(?=\r|$)|\r\\e\\[K", "");
  }

  Run quit() throws Exception {
    terminal.type("q");
    Run run = terminal.finish();
    assertThat(run.exit()).as(run.out()).isZero();
    return run;
  }

  @Override
  public void close() {
    terminal.process().descendants().forEach(ProcessHandle::destroy);
    terminal.process().destroy();
  }
}
