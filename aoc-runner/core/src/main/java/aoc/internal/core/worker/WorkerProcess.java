package aoc.internal.core.worker;

import aoc.internal.core.catalog.Setup;
import aoc.internal.core.worker.Message.Kind;
import aoc.internal.kit.Child;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** One life of a worker, from its start to its death. Any thread may kill it. */
final class WorkerProcess {
  /** The JVM's exit code under ExitOnOutOfMemoryError. */
  private static final int OUT_OF_MEMORY = 3;

  private static final int GRACE_SECONDS = 2;

  /**
   * Else the serial collector's JIT leaves a loop over an int no point at which to look at its
   * stack. These are the defaults of the other collectors.
   */
  private static final List<String> STOPPABLE_LOOPS =
      List.of("-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000");

  private final Child child;
  private final Thread echo;
  private final Wire wire;
  private boolean calledExit;
  private volatile boolean silent;
  private volatile boolean printed;

  WorkerProcess(Setup setup, List<String> jvmOptions, Set<String> excluded) throws IOException {
    try (Rendezvous rendezvous = Rendezvous.open()) {
      List<String> command = JvmOptions.command();
      command.addAll(STOPPABLE_LOOPS);
      command.addAll(jvmOptions);
      // The worker's streams are pipes, whatever ours are.
      command.addAll(
          List.of("-XX:+ExitOnOutOfMemoryError", "-Daoc.terminals=", WorkerMain.class.getName()));
      child = new Child(new ProcessBuilder(command).redirectErrorStream(true));
      Process process = child.process();
      echo = startEcho(process);
      CompletableFuture<?> unused = process.onExit().thenRun(() -> closeQuietly(rendezvous));
      try {
        new Orders(rendezvous.invitation(), excluded, setup).send(process.getOutputStream());
        wire = new Wire(rendezvous.accept());
      } catch (IOException e) {
        child.close();
        throw new IOException(
            "it exited at once"
                + (jvmOptions.isEmpty()
                    ? ""
                    : "; is " + String.join(" ", jvmOptions) + " possible?"),
            e);
      }
    }
  }

  void send(Message message) throws IOException {
    wire.send(message);
  }

  /** From any thread: asks where the solver is. The reply comes as a message. */
  void askWhere() {
    try {
      send(new Message(Kind.WHERE));
    } catch (IOException workerIsGone) {
      // Whoever waits for its messages notices.
    }
  }

  /** The next message; throws once the worker is dead or dying. */
  Message receive() throws IOException {
    Message message = wire.receive();
    if (message.kind == Kind.EXITING) {
      calledExit = true;
      throw new EOFException();
    }
    return message;
  }

  /** Why the worker stopped, after {@link #receive} has thrown. */
  String causeOfDeath() {
    String code = child.endsSoon() ? "" + child.process().exitValue() : "";
    if (calledExit) {
      return "called System.exit(" + code + ")";
    }
    return code.equals("" + OUT_OF_MEMORY)
        ? "ran out of memory; raise the limit with --heap"
        : "the worker process died" + (code.isEmpty() ? "" : " with exit code " + code);
  }

  void silence() {
    silent = true;
  }

  /** What the JVM itself said as it started, such as "Picked up _JAVA_OPTIONS", is no solver's. */
  void forgetPrinting() {
    printed = false;
  }

  boolean hasPrinted() {
    return printed;
  }

  void kill() {
    child.kill();
    closeQuietly(wire);
  }

  /** Kills the worker, and waits until it and its output are gone. */
  void end() {
    kill();
    child.close();
    try {
      echo.join(TimeUnit.SECONDS.toMillis(GRACE_SECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  /** Whatever the worker prints is a solver's own printing, and belongs on our stderr. */
  private Thread startEcho(Process process) {
    Thread echo =
        new Thread(
            () -> {
              try {
                byte[] buffer = new byte[8192];
                for (int count; (count = process.getInputStream().read(buffer)) >= 0; ) {
                  System.err.write(buffer, 0, silent ? 0 : count);
                  printed = true;
                }
              } catch (IOException workerIsGone) {
                // Nothing more to copy.
              }
            },
            "worker-output");
    echo.setDaemon(true);
    echo.start();
    return echo;
  }

  private static void closeQuietly(Closeable closeable) {
    try {
      closeable.close();
    } catch (IOException e) {
      // It is only closed to wake whoever waits on it.
    }
  }
}
