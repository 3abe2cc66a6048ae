package aoc.internal.bench;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import aoc.internal.core.catalog.Scope;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.worker.JvmOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Measures one subject in JVMs of its own, so that no engine inherits another's compiled code.
 *
 * @param excluded the classes that hung or exited while loading, which the forks must leave out
 */
public record Jmh(Setup setup, boolean quick, Optional<String> heap, Set<String> excluded) {
  /** The system property that tells a fork of the excluded classes. */
  static final String EXCLUDED = "aoc.bench.excluded";

  /** A call this long warms itself up. */
  private static final long SLOW_NANOS = 300_000_000;

  /** The timing, or nothing if the fork failed, which {@code warn} hears of. */
  public Optional<Timing> measure(Subject subject, Consumer<String> warn) throws IOException {
    Trial trial = subject.trial();
    Path orderFile = Files.createTempFile("aoc-bench", ".properties");
    // JMH's lock is one file for all users, and one that another user left behind blocks everybody.
    System.setProperty("jmh.ignoreLock", "true");
    try {
      new Order(
              setup.narrowedTo(Scope.of(trial.puzzle())),
              trial.puzzle(),
              subject.engine(),
              trial.part(),
              trial.input(),
              subject.result().answer().orElse(""),
              subject.whole())
          .write(orderFile);
      RunResult run =
          new Runner(options(orderFile, subject.result().attempt().nanos() > SLOW_NANOS))
              .runSingle();
      double bytes = requireNonNull(run.getSecondaryResults().get("gc.alloc.rate.norm")).getScore();
      return Optional.of(
          new Timing(
              subject,
              run.getPrimaryResult().getScore(),
              run.getPrimaryResult().getScoreError(),
              Math.round(bytes)));
    } catch (RunnerException e) {
      Throwable[] causes = requireNonNullElse(e.getCause(), e).getSuppressed();
      warn.accept(
          trial
              + ": "
              + subject.engine()
              + " failed under JMH: "
              + (causes.length > 0 ? causes[0] : e).getMessage());
      return Optional.empty();
    } finally {
      Files.deleteIfExists(orderFile);
    }
  }

  private Options options(Path orderFile, boolean slow) {
    List<String> jvm = new ArrayList<>(JvmOptions.inherited());
    jvm.removeIf(
        option ->
            option.startsWith(
                "-XX:Tier4")); // They suit short runs, and would lengthen the warm-up.
    heap.ifPresent(size -> jvm.add("-Xmx" + size));
    jvm.add("-D" + EXCLUDED + "=" + String.join(",", excluded));
    return new OptionsBuilder()
        .include(SolverBenchmark.class.getName())
        .param("orderFile", orderFile.toString())
        .mode(Mode.AverageTime)
        .timeUnit(TimeUnit.MICROSECONDS)
        .forks(quick ? 1 : 2)
        .warmupIterations(slow ? 2 : 4)
        .warmupTime(TimeValue.milliseconds(quick ? 250 : 600))
        .measurementIterations(5)
        .measurementTime(TimeValue.milliseconds(quick ? 120 : 400))
        .addProfiler(GCProfiler.class)
        .jvmArgs(jvm.toArray(String[]::new))
        .shouldFailOnError(true)
        .verbosity(VerboseMode.SILENT)
        .build();
  }
}
