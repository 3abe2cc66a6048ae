package aoc.internal.cli.common;

import aoc.api.ExitStatus;
import aoc.internal.kit.Child;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Handles an exit that the runner did not ask for. A signal must not leave a solver's child
 * processes running, and a solver's {@code System.exit(0)} must not pass for success.
 */
public final class ExitGuard extends Thread {
  private static final long HOOK_MILLIS = 2000;
  private static final int KILLED_BY_SIGNAL = 143;
  private static volatile boolean hooksMayHang;
  private volatile @Nullable ExitStatus planned;

  private ExitGuard() {}

  /** From now on a solver may add a shutdown hook, which must not hold up the exit for ever. */
  static void distrustShutdownHooks() {
    hooksMayHang = true;
  }

  public static ExitGuard install() {
    ExitGuard guard = new ExitGuard();
    Runtime.getRuntime().addShutdownHook(guard);
    return guard;
  }

  /** Ends the process, and any threads that a solver left behind. */
  public void exit(ExitStatus status) {
    planned = status;
    System.exit(status.code());
  }

  @Override
  public void run() {
    ExitStatus status = planned;
    if (hooksMayHang) {
      haltSoon(status == null ? KILLED_BY_SIGNAL : status.code());
    }
    if (status != null) {
      return;
    }
    Child.killDescendants();
    for (StackTraceElement[] stack : Thread.getAllStackTraces().values()) {
      if (Arrays.stream(stack).anyMatch(ExitGuard::isExitCall)) {
        System.err.println(
            "aoc: a solver called System.exit; with --timeout it runs in a worker, and that costs only its own result");
        Runtime.getRuntime().halt(ExitStatus.FAILED.code());
      }
    }
  }

  private static void haltSoon(int code) {
    Thread deadline =
        new Thread(
            () -> {
              try {
                Thread.sleep(HOOK_MILLIS);
                System.err.println("aoc: a solver's shutdown hook did not end, and was stopped");
              } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
              }
              Runtime.getRuntime().halt(code);
            });
    deadline.setDaemon(true);
    deadline.start();
  }

  /** A signal ends the JVM by another road. */
  private static boolean isExitCall(StackTraceElement frame) {
    return frame.getClassName().equals(Runtime.class.getName())
        && frame.getMethodName().equals("exit");
  }
}
