package aoc.internal.core.worker;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import aoc.api.Progress;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.catalog.Whereabouts;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.run.Runner;
import aoc.internal.core.run.Task;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.worker.Message.Kind;
import aoc.internal.kit.UserFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs solvers in one worker process, which is replaced only when it dies. If it dies while a class
 * is being constructed, that class becomes a problem and the next worker leaves it out.
 */
public final class WorkerRunner implements Runner {
  /** For starting and compiling, which are no solver's fault. */
  private static final Duration START_LIMIT = Duration.ofMinutes(5);

  /** Class loading alone can outlast a very short timeout. */
  private static final Duration LEAST_LOAD_LIMIT = Duration.ofSeconds(2);

  private final Setup setup;
  private final Duration timeout;
  private final List<String> jvmOptions;
  private final Watchdog watchdog = new Watchdog();
  private final Map<String, Problem> excluded = new LinkedHashMap<>();
  private @Nullable Loaded loaded;
  private volatile @Nullable WorkerProcess worker;
  private volatile @Nullable WorkerProcess standby;
  private volatile boolean cancelled;
  private volatile @Nullable WorkerProcess working;
  private volatile Consumer<List<String>> whereListener = places -> {};
  private boolean silent;
  private boolean printed;

  /** Whether the worker has run a solver, which may have left a thread or a full heap behind. */
  private boolean used;

  private record Loaded(List<Engine> engines, List<Problem> problems) {}

  private record Culprit(String plugin, String className) {}

  /** The timeout applies to each part and each constructor. */
  public WorkerRunner(Setup setup, Duration timeout, List<String> jvmOptions) {
    this.setup = setup;
    this.timeout = timeout;
    this.jvmOptions = jvmOptions;
  }

  @Override
  public List<Engine> engines() {
    return loaded().engines();
  }

  @Override
  public List<Problem> problems() {
    return Stream.concat(loaded().problems().stream(), excluded.values().stream()).toList();
  }

  @Override
  public Attempt attempt(Task task) {
    Message request =
        new Message(Kind.RUN)
            .put(task.engine().puzzle())
            .add(task.engine().name(), task.part())
            .put(task.input())
            .add(task.repeatFor().toNanos());
    return ask(request, task.limit(), task.input().progress()).attempt();
  }

  @Override
  public Generators generators() {
    return new WorkerGenerators(this);
  }

  /** The worker's reply. If it dies or hangs instead, the reply is an attempt that says so. */
  Message ask(Message request, Optional<Duration> ownLimit, Progress progress) {
    WorkerProcess process = running();
    boolean couldBeAnothersFault = used;
    used = true;
    Duration limit = ownLimit.filter(shorter -> shorter.compareTo(timeout) < 0).orElse(timeout);
    long start = System.nanoTime();
    String place = "";
    Progress heard = silent ? Progress.NONE : progress;
    watchdog.arm(process, limit);
    try {
      process.send(request);
      working = process;
      Message reply = process.receive();
      for (;
          reply.kind != Kind.ATTEMPT && reply.kind != Kind.GENERATED;
          reply = process.receive()) {
        switch (reply.kind) {
          case PROGRESS -> heard.update(reply.longInteger(), reply.longInteger());
          case STATUS -> heard.status(reply.text());
          case PROBLEM -> loaded().problems().add(reply.problem());
          case WHERE -> place = hearWhere(reply, process);
          case BUILDING -> watchdog.disarm(); // A build keeps a limit of its own.
          case BUILT -> {
            start = System.nanoTime();
            watchdog.arm(process, limit);
          }
          default -> {}
        }
      }
      if (watchdog.disarm() || reply.leftThreads()) {
        retire();
      }
      return reply;
    } catch (IOException workerIsGone) {
      long nanos = System.nanoTime() - start;
      Attempt attempt =
          watchdog.disarm()
              ? Attempt.failed(
                  Attempt.Kind.TIMED_OUT,
                  "killed after "
                      + seconds(limit)
                      + place
                      + (limit.equals(timeout) ? "; allow more with --timeout" : ""),
                  nanos)
              : Attempt.failed(Attempt.Kind.CRASHED, process.causeOfDeath(), nanos);
      retire();
      checkNotCancelled();
      // Only a death in a worker of its own is surely this request's doing.
      return couldBeAnothersFault && attempt.kind() == Attempt.Kind.CRASHED
          ? ask(request, ownLimit, progress)
          : Message.of(attempt, /* leftThreads= */ false);
    } finally {
      working = null;
    }
  }

  /**
   * From any thread: asks where the solver is now, and lets it go on. False if none is running.
   *
   * @param listener soon hears places such as "Day01.java:9", the innermost call first
   */
  public boolean askWhere(Consumer<List<String>> listener) {
    WorkerProcess process = working;
    if (process == null) {
      return false;
    }
    whereListener = listener;
    process.askWhere();
    return true;
  }

  /**
   * Starts the process ahead of its use. It warms up, but loads none of the user's code until it is
   * needed.
   */
  public void prepare() {
    try {
      standby = new WorkerProcess(setup, jvmOptions, excluded.keySet());
    } catch (IOException e) {
      // The first use tries again, and reports it.
    }
  }

  /** From now on, drops whatever solvers print, or report as progress. */
  public void silence() {
    silent = true;
    Optional.ofNullable(worker).ifPresent(WorkerProcess::silence);
  }

  /** Once this is closed: whether any solver printed anything. */
  public boolean hasPrinted() {
    return printed;
  }

  /** The classes that hung or exited while loading, each as "plugin/class". */
  public Set<String> excluded() {
    return Set.copyOf(excluded.keySet());
  }

  /** From any thread: kills the worker, and makes the work in hand throw CancellationException. */
  public void cancel() {
    cancelled = true;
    WorkerProcess process = worker;
    if (process != null) {
      process.kill();
    }
  }

  @Override
  public void close() {
    watchdog.close();
    Optional.ofNullable(standby).ifPresent(WorkerProcess::end);
    retire();
  }

  private Loaded loaded() {
    if (loaded == null) {
      running();
    }
    return requireNonNull(loaded);
  }

  private WorkerProcess running() {
    WorkerProcess process = worker;
    while (process == null) {
      checkNotCancelled();
      try {
        worker =
            standby != null ? standby : new WorkerProcess(setup, jvmOptions, excluded.keySet());
        standby = null;
        if (silent) {
          worker.silence();
        }
        checkNotCancelled();
        load(worker);
      } catch (IOException e) {
        throw new UncheckedIOException(
            "cannot start the worker process: " + UserFiles.reason(e), e);
      }
      process = worker;
    }
    return process;
  }

  /** Hears the catalog. If a class hangs or ends the worker, excludes it and retires the worker. */
  private void load(WorkerProcess process) throws IOException {
    Loaded heard = new Loaded(new ArrayList<>(), new ArrayList<>());
    Deque<Culprit> entered = new ArrayDeque<>();
    Duration limit = Collections.max(List.of(timeout, LEAST_LOAD_LIMIT));
    String place = "";
    try {
      watchdog.arm(process, START_LIMIT);
      process.send(new Message(Kind.LOAD));
      for (Message message = process.receive();
          message.kind != Kind.READY;
          message = process.receive()) {
        if (message.kind == Kind.WHERE) {
          place = hearWhere(message, process);
          continue; // It is no sign of progress, so the clock runs on.
        }
        switch (message.kind) {
          case ENTER -> entered.push(new Culprit(message.text(), message.text()));
          case LEAVE -> entered.pop();
          case PROBLEM -> heard.problems().add(message.problem());
          case ENGINE -> heard.engines().add(message.engine());
          default -> {}
        }
        watchdog.arm(process, entered.isEmpty() ? START_LIMIT : limit);
      }
      watchdog.disarm();
      process.forgetPrinting();
      loaded = requireNonNullElse(loaded, heard);
    } catch (IOException workerIsGone) {
      String why =
          watchdog.disarm() ? "killed after " + seconds(limit) + place : process.causeOfDeath();
      retire();
      checkNotCancelled();
      Culprit culprit = entered.peek();
      if (culprit == null) {
        throw new IOException(why, workerIsGone);
      }
      excluded.put(
          culprit.plugin() + "/" + culprit.className(),
          Problem.ofClass(culprit.plugin(), culprit.className(), why));
    }
  }

  /** If time is up, kills the worker and returns its last place, as " (Day01.java:9)". */
  private String hearWhere(Message reply, WorkerProcess process) {
    List<String> places = reply.text().lines().toList();
    if (!watchdog.hasExpired()) {
      whereListener.accept(places);
      return "";
    }
    process.kill();
    return Whereabouts.suffix(places);
  }

  private void retire() {
    WorkerProcess process = worker;
    worker = null;
    used = false;
    if (process != null) {
      process.end();
      printed |= process.hasPrinted();
    }
  }

  private void checkNotCancelled() {
    if (cancelled) {
      throw new CancellationException();
    }
  }

  private static String seconds(Duration duration) {
    return BigDecimal.valueOf(duration.toMillis(), 3).stripTrailingZeros().toPlainString() + " s";
  }
}
