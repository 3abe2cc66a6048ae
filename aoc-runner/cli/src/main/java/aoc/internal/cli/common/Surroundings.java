package aoc.internal.cli.common;

import aoc.internal.core.host.Terminal;
import aoc.internal.site.Timekeeper;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;

/** Everything that the program takes from outside, so that tests can supply their own. */
public record Surroundings(
    Map<String, String> environment, Path folder, Terminal terminal, Timekeeper time) {
  public static Surroundings real(Path folder) {
    Terminal terminal = Terminal.claim(System.getenv());
    String offset = System.getenv().getOrDefault("AOC_CLOCK_OFFSET", "");
    boolean valid = !offset.isEmpty() && offset.matches("[-+]?\\d{1,10}");
    if (!valid && !offset.isEmpty()) {
      terminal.warn("AOC_CLOCK_OFFSET is ignored: it must be a whole number of seconds");
    }
    return new Surroundings(
        System.getenv(),
        folder.toAbsolutePath(),
        terminal,
        valid
            ? Timekeeper.SYSTEM.plus(Duration.ofSeconds(Long.parseLong(offset)))
            : Timekeeper.SYSTEM);
  }
}
