package aoc.internal.core.worker;

import aoc.internal.core.catalog.Setup;
import aoc.internal.core.worker.Message.Kind;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** One life of a worker, from its start to its death. Any thread may kill it. */
final class WorkerProcess {
  /** The JVM's exit code under ExitOnOutOfMemoryError. */
  private static final int OUT_OF_MEMORY = 3;

  private static final int GRACE_SECONDS = 2;

  private final String mark = UUID.randomUUID().toString();
  private final Thread killAtExit = new Thread(this::kill);
  private final Process process;
  private final Thread echo;
  private final Wire wire;
  private boolean calledExit;
  private volatile boolean silent;

  WorkerProcess(Setup setup, List<String> jvmOptions, Set<String> excluded) throws IOException {
    try (Rendezvous rendezvous = Rendezvous.open()) {
      List<String> command = JvmOptions.command();
      command.addAll(jvmOptions);
      // The worker's streams are pipes, whatever ours are.
      command.addAll(
          List.of("-XX:+ExitOnOutOfMemoryError", "-Daoc.terminals=", WorkerMain.class.getName()));
      ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
      builder.environment().put(Offspring.MARK, mark);
      builder.environment().remove("AOC_SESSION");
      process = builder.start();
      echo = startEcho(process);
      CompletableFuture<?> unused = process.onExit().thenRun(() -> closeQuietly(rendezvous));
      try {
        new Orders(rendezvous.invitation(), excluded, setup).send(process.getOutputStream());
        wire = new Wire(rendezvous.accept());
      } catch (IOException e) {
        throw new IOException(
            "it exited at once"
                + (jvmOptions.isEmpty()
                    ? ""
                    : "; is " + String.join(" ", jvmOptions) + " possible?"),
            e);
      }
    }
    try {
      Runtime.getRuntime().addShutdownHook(killAtExit);
    } catch (IllegalStateException alreadyExiting) {
      kill();
    }
  }

  void send(Message message) throws IOException {
    wire.send(message);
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
    awaitExit();
    String code = process.isAlive() ? "" : "" + process.exitValue();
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

  void kill() {
    List<ProcessHandle> descendants = process.descendants().toList();
    process
        .toHandle()
        .destroyForcibly(); // Unlike Process's own, this leaves its last output readable.
    descendants.forEach(ProcessHandle::destroyForcibly);
    Offspring.killMarked(mark);
    closeQuietly(wire);
  }

  /** Kills the worker, and waits until it and its output are gone. */
  void end() {
    kill();
    awaitExit();
    try {
      echo.join(TimeUnit.SECONDS.toMillis(GRACE_SECONDS));
      Runtime.getRuntime().removeShutdownHook(killAtExit);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (IllegalStateException alreadyExiting) {
      // The hook is running, and finds nothing left to kill.
    }
  }

  private void awaitExit() {
    try {
      process.waitFor(GRACE_SECONDS, TimeUnit.SECONDS);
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
