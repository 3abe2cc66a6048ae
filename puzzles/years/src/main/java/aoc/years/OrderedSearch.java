package aoc.years;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A search through the batches 0, 1, 2 and so on, by several threads. Each thread takes the next
 * batch that is free, but the findings are judged strictly in order. So the outcome is that of one
 * thread, however many there are and whichever is quicker.
 *
 * @param <T> what a batch yields
 */
public final class OrderedSearch<T> {
  private final int batches;
  private final Predicate<T> completes;
  private final AtomicInteger nextToTake = new AtomicInteger();

  /** Findings that wait for an earlier batch. */
  private final Map<Integer, T> waiting = new HashMap<>();

  private int nextToJudge;
  private boolean complete;

  private OrderedSearch(int batches, Predicate<T> completes) {
    this.batches = batches;
    this.completes = completes;
  }

  /** The number of threads that uses every core. */
  public static int everyCore() {
    return Runtime.getRuntime().availableProcessors();
  }

  /**
   * Searches until the findings are complete, and says whether they were before the batches ran
   * out.
   *
   * @param workers makes a function from a batch to its findings, for the use of one thread
   * @param completes takes each batch's findings in turn, and says whether that was the last needed
   */
  public static <T> boolean run(
      int threads, int batches, Supplier<IntFunction<T>> workers, Predicate<T> completes) {
    OrderedSearch<T> search = new OrderedSearch<>(batches, completes);
    IntFunction<T> ownWorker = workers.get();
    List<FutureTask<Void>> others = new ArrayList<>();
    for (int i = 1; i < threads; i++) {
      FutureTask<Void> task = new FutureTask<>(() -> search.work(workers.get()), null);
      others.add(task);
      new Thread(task, "search-" + i).start();
    }
    search.work(ownWorker);
    others.forEach(OrderedSearch::await);
    return search.isComplete();
  }

  private void work(IntFunction<T> worker) {
    try {
      for (int batch; (batch = nextToTake.getAndIncrement()) < batches; ) {
        if (Thread.currentThread().isInterrupted()) {
          throw new CancellationException("the search was interrupted");
        }
        judge(batch, worker.apply(batch));
      }
    } finally {
      stopTaking(); // After a failure, the others could never get past this thread's batch.
    }
  }

  private synchronized void judge(int batch, T findings) {
    waiting.put(batch, findings);
    for (T next; !complete && (next = waiting.remove(nextToJudge)) != null; nextToJudge++) {
      complete = completes.test(next);
    }
    if (complete) {
      stopTaking();
    }
  }

  private void stopTaking() {
    nextToTake.set(batches);
  }

  private synchronized boolean isComplete() {
    return complete;
  }

  private static void await(FutureTask<Void> task) {
    try {
      task.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("the search was interrupted");
    } catch (ExecutionException e) {
      throw new IllegalStateException("a thread of the search failed", e.getCause());
    }
  }
}
