package aoc.internal.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Makes a terminal hand over each key at once, unseen, and puts it back as it was, even after
 * Ctrl-C.
 */
final class RawMode implements AutoCloseable {
  private final Thread restoreAtExit;
  private final String settings;

  private RawMode(String settings) {
    this.settings = settings;
    this.restoreAtExit = new Thread(() -> stty(settings));
  }

  /** Empty if this system has no way to do it. */
  static Optional<RawMode> enter() {
    return stty("-g")
        .map(
            settings -> {
              RawMode mode = new RawMode(settings);
              Runtime.getRuntime().addShutdownHook(mode.restoreAtExit);
              stty("-icanon", "-echo", "min", "1", "time", "0");
              return mode;
            });
  }

  @Override
  public void close() {
    stty(settings);
    try {
      Runtime.getRuntime().removeShutdownHook(restoreAtExit);
    } catch (IllegalStateException alreadyExiting) {
      // The hook does the same.
    }
  }

  private static Optional<String> stty(String... words) {
    List<String> command = new ArrayList<>(List.of("stty"));
    command.addAll(List.of(words));
    try {
      Process process =
          new ProcessBuilder(command)
              .redirectInput(ProcessBuilder.Redirect.INHERIT)
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
      return process.waitFor() == 0 ? Optional.of(output) : Optional.empty();
    } catch (IOException | InterruptedException e) {
      return Optional.empty();
    }
  }
}
