package aoc.internal.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.ExitStatus;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.host.Terminal;
import aoc.internal.site.Timekeeper;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.io.ByteArrayInputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The command line, run in this process on a scratch store and a clock that only sleeping moves.
 */
final class Sandbox implements Timekeeper {
  record Run(int exit, String out, String err) {
    String all() {
      return out + err;
    }
  }

  final Map<String, String> environment = new HashMap<>();
  final Path folder;
  Instant now = Instant.parse("2021-12-02T12:00:00Z");

  Sandbox(Path folder) {
    this.folder = folder;
    environment.put("AOC_HOME", folder.resolve("store").toString());
    environment.put("AOC_SITE_URL", "http://127.0.0.1:1");
  }

  Run run(String line) {
    return pipe("", line);
  }

  Run pipe(String stdin, String line) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            new PrintWriter(out),
            new PrintWriter(err),
            false,
            Optional.empty(),
            false);
    ExitStatus status =
        new Cli(new Surroundings(environment, folder, terminal, this))
            .run(List.of(line.split(" ", -1)));
    return new Run(status.code(), out.toString(), err.toString());
  }

  Profile profile() {
    return Store.open(folder.resolve("store")).profile("default");
  }

  @Override
  public Instant now() {
    return now;
  }

  @Override
  public void sleep(Duration duration) {
    now = now.plus(duration);
  }
}
