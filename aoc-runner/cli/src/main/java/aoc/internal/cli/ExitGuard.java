package aoc.internal.cli;

import aoc.api.ExitStatus;
import aoc.internal.core.worker.Offspring;
import java.util.Arrays;

/**
 * Handles an exit that the runner did not ask for. A signal must not leave a solver's child
 * processes running, and a solver's {@code System.exit(0)} must not pass for success.
 */
final class ExitGuard extends Thread {
  private ExitGuard() {}

  static ExitGuard install() {
    ExitGuard guard = new ExitGuard();
    Runtime.getRuntime().addShutdownHook(guard);
    return guard;
  }

  void remove() {
    try {
      Runtime.getRuntime().removeShutdownHook(this);
    } catch (IllegalStateException alreadyExiting) {
      // A signal came first, and decides the exit code.
    }
  }

  @Override
  public void run() {
    Offspring.kill(ProcessHandle.current());
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      if (Arrays.stream(stack).anyMatch(ExitGuard::isExitCall)) {
        System.err.println(
            "aoc: a solver called System.exit; with --timeout it runs in a worker, and that costs only its own result");
        Runtime.getRuntime().halt(ExitStatus.FAILED.code());
      }
    }
  }

  /** A signal ends the JVM by another road. */
  private static boolean isExitCall(StackTraceElement frame) {
    return frame.getClassName().equals(Runtime.class.getName())
        && frame.getMethodName().equals("exit");
  }
}
