package aoc.internal.cli.common;

import aoc.api.BadInputException;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.worker.SecretWorker;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.core.workspace.Debugging;
import aoc.internal.kit.Bounds;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The limits of the worker process. */
public final class WorkerOptions {
  private static final double DEFAULT_SECONDS = 60;
  private static final double MOST_SECONDS = 1e9;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Kill a part that takes longer (in a worker: 60).")
  @Nullable Double seconds;

  @Option(
      names = "--heap",
      paramLabel = "SIZE",
      description = "The worker's heap, such as 512m or 8g.")
  @Nullable String heap;

  /** Whether the user set a limit, which only a worker can keep. */
  public boolean given() {
    return seconds != null || heap != null;
  }

  /** The time limit, if the user set one. */
  public Optional<Duration> timeout() {
    return Optional.ofNullable(seconds).map(limit -> Bounds.duration("--timeout", limit));
  }

  /** As they were given, each after a space, for a command that the user may run again. */
  public String asOptions() {
    return (seconds == null ? "" : " --timeout " + seconds)
        + (heap == null ? "" : " --heap " + heap);
  }

  public Optional<String> heap() {
    return Optional.ofNullable(heap);
  }

  public WorkerRunner worker(Setup setup) {
    return worker(setup, DEFAULT_SECONDS, List.of());
  }

  public SecretWorker secretWorker(Setup setup) throws IOException {
    return new SecretWorker(jvmOptions -> worker(setup, DEFAULT_SECONDS, jvmOptions));
  }

  /** A worker that has a time limit only if the user set one. */
  public WorkerRunner patientWorker(Setup setup) {
    return worker(setup, MOST_SECONDS, List.of());
  }

  /** A patient worker that starts only once a debugger has attached to a port of this machine. */
  public WorkerRunner debuggedWorker(Setup setup, int port) {
    return worker(
        setup,
        MOST_SECONDS,
        List.of(
            "-D" + Debugging.PROPERTY + "=true",
            "-agentlib:jdwp=transport=dt_socket,server=y,suspend=y,address=localhost:"
                + Bounds.within("--debugger", port, 0, 65535)));
  }

  private WorkerRunner worker(Setup setup, double unlessSet, List<String> jvmOptions) {
    double limit = seconds == null ? unlessSet : seconds;
    if (!(limit > 0)) {
      throw new BadInputException("--timeout must be more than 0 seconds");
    }
    if (heap != null && !heap.matches("[1-9]\\d{0,6}[mMgG]")) {
      throw new BadInputException("--heap must be a size such as 512m or 8g, not '" + heap + "'");
    }
    return new WorkerRunner(
        setup,
        Duration.ofNanos((long) (Math.min(limit, MOST_SECONDS) * 1e9)),
        Stream.concat(jvmOptions.stream(), heap().map(size -> "-Xmx" + size).stream()).toList());
  }
}
