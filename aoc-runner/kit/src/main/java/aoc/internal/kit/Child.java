package aoc.internal.kit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * A process that we started; nothing else starts or kills one. It never sees the site's token or a
 * pack's key, and is killed, with all that it has started, if it still runs when it is closed or
 * the JVM exits.
 *
 * <p>A process whose parent has died no longer shows as a descendant. So on Linux they are also
 * known by a mark that they inherit in their environment. A child's mark starts with our own.
 */
public final class Child implements AutoCloseable {
  private static final List<String> SECRETS = List.of("AOC_SESSION", "AOC_KEY");
  private static final String MARK = "AOC_MARK";
  private static final String OUR_MARK = System.getenv().getOrDefault(MARK, "");
  private static final int POLL_MILLIS = 10;
  private static final int GRACE_MILLIS = 2000;

  /** Each round catches what was forked during the one before. */
  private static final int MOST_ROUNDS = 20;

  private static final Set<Child> OPEN = ConcurrentHashMap.newKeySet();

  static {
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(Child::kill)));
    } catch (IllegalStateException alreadyExiting) {
      // A shutdown hook has loaded this class, in order to kill.
    }
  }

  private final String mark =
      OUR_MARK + ProcessHandle.current().pid() + "-" + System.nanoTime() + "/";
  private final Process process;
  private volatile boolean killed;

  /** Starts a process. */
  public Child(ProcessBuilder builder) throws IOException {
    // Another value under such a name is no secret of ours, but a program's parameter.
    SECRETS.forEach(name -> builder.environment().remove(name, System.getenv(name)));
    builder.environment().put(MARK, mark);
    process = builder.start();
    OPEN.add(this);
  }

  /** Runs a process to its end, with no input and no output; true if it exits with code 0. */
  public static boolean succeeds(ProcessBuilder builder) throws IOException, InterruptedException {
    builder.redirectErrorStream(true).redirectOutput(ProcessBuilder.Redirect.DISCARD);
    try (Child child = new Child(builder)) {
      child.process.getOutputStream().close();
      return child.process.waitFor() == 0;
    }
  }

  /** For its streams and its exit code. */
  public Process process() {
    return process;
  }

  /** Kills it as soon as a condition holds, which another thread keeps asking. */
  public void killWhen(BooleanSupplier condition) {
    Thread watch =
        new Thread(
            () -> {
              while (!endsWithin(POLL_MILLIS)) {
                if (condition.getAsBoolean()) {
                  kill();
                }
              }
            },
            "child-watch");
    watch.setDaemon(true);
    watch.start();
  }

  /** Whether it was ended from here, so that its failure means nothing. */
  public boolean wasKilled() {
    return killed;
  }

  /** Kills it and all that it has started, even if it has ended itself. Any thread may call. */
  public void kill() {
    killed = true;
    List<ProcessHandle> descendants = process.descendants().toList();
    process.toHandle().destroyForcibly(); // Unlike Process's own, this leaves its output readable.
    descendants.forEach(ProcessHandle::destroyForcibly);
    killMarked(mark);
  }

  /** Waits a moment for a process that is ending; false if it still runs. */
  public boolean endsSoon() {
    return endsWithin(GRACE_MILLIS);
  }

  /** If it has ended by itself, what it left running stays: a build's daemon, or a browser. */
  @Override
  public void close() {
    if (process.isAlive()) {
      kill();
      endsSoon();
    }
    OPEN.remove(this);
  }

  /** Kills what this JVM has started by any means, as a solver may. */
  public static void killDescendants() {
    ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
  }

  /** For a JVM that is itself a child: kills all that its parent would, but not the JVM. */
  public static void killOffspring() {
    killDescendants();
    killMarked(OUR_MARK);
  }

  private boolean endsWithin(int millis) {
    try {
      return process.waitFor(millis, MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return !process.isAlive();
    }
  }

  private static void killMarked(String mark) {
    for (int round = 0; round < MOST_ROUNDS && !mark.isEmpty() && !Platform.isWindows(); round++) {
      List<ProcessHandle> marked =
          ProcessHandle.allProcesses()
              .filter(process -> !process.equals(ProcessHandle.current()) && carries(process, mark))
              .toList();
      if (marked.isEmpty()) {
        return;
      }
      marked.forEach(ProcessHandle::destroyForcibly);
    }
  }

  private static boolean carries(ProcessHandle process, String mark) {
    try {
      return Files.readString(Path.of("/proc/" + process.pid() + "/environ"), ISO_8859_1)
          .contains(MARK + "=" + mark);
    } catch (IOException e) {
      return false; // Gone, somebody else's, or a system without /proc.
    }
  }
}
