package aoc.internal.cli.common;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.site.Timekeeper;
import java.nio.file.Path;
import java.util.Map;

/** Everything that the program takes from outside, so that tests can supply their own. */
public record Surroundings(
    Map<String, String> environment, Path folder, Terminal terminal, Timekeeper time) {
  public static Surroundings real(Path folder) {
    return new Surroundings(
        System.getenv(),
        folder.toAbsolutePath(),
        Terminal.claim(System.getenv()),
        Timekeeper.SYSTEM);
  }
}
