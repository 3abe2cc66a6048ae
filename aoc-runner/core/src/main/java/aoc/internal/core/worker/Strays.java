package aoc.internal.core.worker;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.ForkJoinWorkerThread;

/** Finds threads that a solver has left at work, and that would slow down every later one. */
record Strays(Set<Thread> before) {
  /** Time for a thread that is only tidying up to end. */
  private static final int GRACE_MILLIS = 50;

  static Strays fromNow() {
    return new Strays(threads());
  }

  boolean areBusy() throws InterruptedException {
    for (Thread thread : threads()) {
      if (!before.contains(thread)
          && !(thread instanceof ForkJoinWorkerThread)
          && thread.getState() == Thread.State.RUNNABLE) {
        thread.join(GRACE_MILLIS);
        if (thread.getState() == Thread.State.RUNNABLE) {
          return true;
        }
      }
    }
    return false;
  }

  private static Set<Thread> threads() {
    Thread[] threads = new Thread[2 * Thread.activeCount()];
    return new HashSet<>(Arrays.asList(threads).subList(0, Thread.enumerate(threads)));
  }
}
