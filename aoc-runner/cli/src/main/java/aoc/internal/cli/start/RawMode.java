package aoc.internal.cli.start;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.internal.core.host.WindowsConsole;
import aoc.internal.kit.Platform;
import java.io.FileDescriptor;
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
  private final Runnable restore;

  private RawMode(Runnable change, Runnable restore) {
    this.restore = restore;
    this.restoreAtExit = new Thread(restore);
    Runtime.getRuntime().addShutdownHook(restoreAtExit);
    change.run();
  }

  /** Empty if this system has no way to do it. */
  static Optional<RawMode> enter() {
    if (Platform.isWindows()) {
      return WindowsConsole.behind(FileDescriptor.in)
          .map(console -> new RawMode(console::passKeysAtOnce, console::restore));
    }
    return stty("-g")
        .map(
            settings ->
                new RawMode(
                    () -> stty("-icanon", "-echo", "min", "1", "time", "0"), () -> stty(settings)));
  }

  @Override
  public void close() {
    restore.run();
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
