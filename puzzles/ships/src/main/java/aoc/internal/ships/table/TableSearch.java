package aoc.internal.ships.table;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import aoc.ships.api.Monitor;
import aoc.ships.api.Search;
import aoc.ships.api.ShipEngine.Ending;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** One run of the table engine: it starts the walkers, and halts them to save or to stop. */
final class TableSearch {
  private static final int POLL_MILLIS = 50;
  private static final int BRANCHES_PER_SHARD = 64;
  private static final int FEWEST_BRANCHES_TO_DEAL = 512;
  private static final int BYTES_SEEN_WHILE_DEALING = 1 << 18;

  private final Search search;
  private final Monitor monitor;
  private final MemoryPlan memory;
  private final Interleaving layout;
  private final Strip strip;
  private final RowTable table;
  private final Agenda agenda;
  private final List<Walker> walkers = new ArrayList<>();
  private boolean toldTableIsFull;

  TableSearch(Search search, Monitor monitor) {
    this.search = search;
    this.monitor = monitor;
    memory = new MemoryPlan(search);
    layout = new Interleaving(search.velocity());
    strip = new Strip(search);
    table = new RowTable(strip, memory.table());
    agenda = Agenda.within(memory.agenda(), layout.period);
    SeenStates seen = new SeenStates(layout, memory.seenStates());
    Merges merges = new Merges(layout, memory.merges());
    for (int i = 0; i < search.threads(); i++) {
      walkers.add(walker(seen, merges, agenda));
    }
  }

  Ending run() throws IOException, InterruptedException {
    Optional<byte[]> saved = monitor.saved();
    Branch root = new Branch(new char[layout.window], layout.window, Choices.NONE);
    if (saved.isPresent()) {
      agenda.restore(saved.get());
    } else if (search.shards() == 1) {
      agenda.postpone(root);
    } else {
      takeShare(root);
      if (monitor.stopRequested()) {
        return Ending.STOPPED; // The deal may have been cut short, so it must not be saved.
      }
    }
    while (true) {
      walkUntilNeeded();
      if (agenda.size() == 0) {
        return Ending.EXHAUSTED;
      }
      monitor.save(agenda.save());
      if (monitor.stopRequested()) {
        return Ending.STOPPED;
      }
      if (outOfMemory()) {
        monitor.note("the paths have outgrown the memory bound; resume with more --memory");
        return Ending.STOPPED;
      }
    }
  }

  /**
   * Every shard searches the top of the tree in just the same way, on one thread and with a cache
   * of one size, and then keeps every n-th of the branches that are left.
   */
  private void takeShare(Branch root) throws InterruptedException {
    int wanted = Math.max(FEWEST_BRANCHES_TO_DEAL, BRANCHES_PER_SHARD * search.shards());
    Agenda top = Agenda.forSplitting(wanted, layout.period);
    top.postpone(root);
    walker(new SeenStates(layout, BYTES_SEEN_WHILE_DEALING), new Merges(layout, 0), top).work();
    agenda.count(top.nodes());
    List<Branch> branches = top.branches();
    for (int place = search.shard(); place < branches.size(); place += search.shards()) {
      agenda.postpone(branches.get(place));
    }
  }

  private Walker walker(SeenStates seen, Merges merges, Agenda work) {
    boolean photon = search.velocity().up() == layout.period;
    Choices choices =
        photon ? new PhotonChoices(strip, layout.period) : new Lookahead(strip, layout, table);
    return new Walker(strip, layout, choices, seen, merges, work, monitor);
  }

  private void walkUntilNeeded() throws InterruptedException {
    agenda.resume();
    if (monitor.stopRequested()) {
      agenda.halt();
    }
    CountDownLatch running = new CountDownLatch(walkers.size());
    AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
    for (Walker walker : walkers) {
      Runnable work =
          () -> {
            try {
              walker.work();
            } catch (InterruptedException | RuntimeException | Error e) {
              failure.set(e);
              agenda.halt();
            } finally {
              running.countDown();
            }
          };
      new Thread(work, "ships-table").start();
    }
    try {
      while (!running.await(POLL_MILLIS, MILLISECONDS)) {
        showProgress();
        if (monitor.stopRequested() || monitor.saveDue() || outOfMemory()) {
          agenda.halt();
        }
      }
    } finally {
      agenda.halt();
    }
    showProgress();
    if (failure.get() instanceof Error error) {
      throw error;
    } else if (failure.get() != null) {
      throw new IllegalStateException(failure.get().getMessage(), failure.get());
    }
  }

  private void showProgress() {
    monitor.progress(
        agenda.nodes(), agenda.size() + " branches to row " + (agenda.horizon() - layout.window));
    if (!toldTableIsFull && table.full()) {
      toldTableIsFull = true;
      monitor.note("the table has filled its memory, which slows the search; see --memory");
    }
  }

  private boolean outOfMemory() {
    long stacks = 0;
    for (Walker walker : walkers) {
      stacks += walker.bytes();
    }
    return agenda.overflowing() || stacks > memory.walkers();
  }
}
