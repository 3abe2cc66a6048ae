package aoc.internal.sat;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;

/**
 * A solver's process, which ends when its budget does, when it is closed, or when the JVM exits.
 *
 * <p>A JVM that is killed outright can stop nothing. That is why solvers are never told to be
 * quiet: their next line of progress meets a closed pipe, and SIGPIPE ends them.
 */
final class Child implements AutoCloseable {
  private static final int POLL_MILLIS = 10;
  private static final Set<Child> RUNNING = ConcurrentHashMap.newKeySet();
  private static final ScheduledExecutorService WATCHDOG =
      new ScheduledThreadPoolExecutor(
          1,
          task -> {
            Thread thread = new Thread(task, "sat-watchdog");
            thread.setDaemon(true);
            return thread;
          });

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> RUNNING.forEach(Child::stop)));
    } catch (IllegalStateException alreadyExiting) {
      // The closed pipe will have to do.
    }
  }

  private final Process process;
  private final Future<?> watch;
  private volatile boolean stopped;

  private Child(Process process, Budget budget) {
    this.process = process;
    Runnable look =
        () -> {
          if (budget.spent()) {
            stop();
          }
        };
    watch = WATCHDOG.scheduleWithFixedDelay(look, POLL_MILLIS, POLL_MILLIS, MILLISECONDS);
  }

  static Child start(List<String> command, Budget budget) throws IOException {
    Child child = new Child(new ProcessBuilder(command).redirectErrorStream(true).start(), budget);
    RUNNING.add(child);
    return child;
  }

  Process process() {
    return process;
  }

  /** Whether the process was ended from here, so that its failure means nothing. */
  boolean wasStopped() {
    return stopped;
  }

  @Override
  public void close() {
    watch.cancel(false);
    if (process.isAlive()) {
      stop();
      process.onExit().join();
    }
    RUNNING.remove(this);
  }

  private void stop() {
    stopped = true;
    // The program may be a script that wraps the real solver.
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly();
    descendants.forEach(ProcessHandle::destroyForcibly);
  }
}
