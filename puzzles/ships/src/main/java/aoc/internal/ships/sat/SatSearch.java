package aoc.internal.ships.sat;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;

import aoc.internal.sat.Backend;
import aoc.internal.sat.Budget;
import aoc.internal.ships.life.Tails;
import aoc.ships.api.Monitor;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import aoc.ships.api.ShipEngine.Ending;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;

/**
 * One run of the SAT engine. The calling thread owns the tree and the queue; workers solve, and
 * post what should become of their answers to its inbox. A node counts as tried only when all its
 * tasks have ended in a refutation, so a save at any moment loses no part of the space.
 */
final class SatSearch {
  private static final int POLL_MILLIS = 50;
  private static final int FIRST_WIDTH = 3;

  /** The rows of an answer that join the tree. Deeper ones have had too little lookahead. */
  private static final int ROWS_KEPT = 4;

  private final Search search;
  private final Monitor monitor;
  private final Lattice lattice;

  private final Bandit bandit;
  private final Extender extender;
  private final Harvest harvest;
  private final List<Front> fronts;
  private final Tree tree;
  private final Budget budget;
  private final Queue<Node> queue =
      new PriorityQueue<>(
          Comparator.<Node>comparingInt(node -> node.cost).thenComparingInt(node -> -node.depth));
  private final Queue<Task> ready = new ArrayDeque<>();
  private final BlockingQueue<Runnable> inbox = new LinkedBlockingQueue<>();
  private int width;
  private int running;
  private long expanded;
  private volatile boolean closing;

  SatSearch(Search search, Monitor monitor, List<Backend> solvers) {
    this.search = search;
    this.monitor = monitor;
    lattice = new Lattice(search.velocity());

    bandit = new Bandit(solvers);
    budget = () -> closing || monitor.stopRequested();
    extender = new Extender(lattice, search, bandit, budget, monitor::note);
    harvest = new Harvest(lattice, search, monitor);
    fronts = search.front().map(shape -> Front.turnings(shape, lattice, search)).orElse(List.of());
    tree = new Tree(lattice, search, fronts.isEmpty() ? 0 : fronts.get(0).soundRows());
    width = search.fixedStrip() ? search.width() : Math.min(FIRST_WIDTH, search.width());
  }

  Ending run() throws IOException, InterruptedException {
    Optional<byte[]> saved = monitor.saved();
    if (saved.isPresent()) {
      DataInputStream in = new DataInputStream(new ByteArrayInputStream(saved.get()));
      width = in.readInt();
      tree.read(in);
    } else if (!fronts.isEmpty()) {
      plant(fronts.get(0));
    }
    if (!fronts.isEmpty()) {
      completeFront(); // On resuming too, since a stop may have cut it short.
    }
    requeue();
    ExecutorService workers = Executors.newFixedThreadPool(search.threads());
    try {
      return coordinate(workers);
    } finally {
      closing = true;
      workers.shutdown();
      workers.awaitTermination(1, MINUTES);
    }
  }

  private Ending coordinate(ExecutorService workers) throws IOException, InterruptedException {
    while (!monitor.stopRequested()) {
      dispatch(workers);
      monitor.progress(expanded, "width " + width + ", " + queue.size() + " queued; " + bandit);
      if (running == 0) {
        if (width == search.width()) {
          return Ending.EXHAUSTED;
        }
        width++;
        requeue();
        continue;
      }
      Runnable message = inbox.poll(POLL_MILLIS, MILLISECONDS);
      if (message != null) {
        message.run();
      }
      if (tree.bytes() > search.memory() / 2) {
        monitor.note("the tree has outgrown the memory bound; resume with more --memory");
        break;
      }
      if (monitor.saveDue()) {
        save();
      }
    }
    save();
    return Ending.STOPPED;
  }

  private void requeue() {
    tree.nodes().stream().filter(node -> node.widthTried < width).forEach(queue::add);
  }

  private void dispatch(ExecutorService workers) {
    while (running < search.threads() && !(ready.isEmpty() && queue.isEmpty())) {
      if (ready.isEmpty()) {
        Node node = queue.remove();
        ready.addAll(Task.of(node, width, lattice, search));
        node.openTasks = ready.size();
        continue;
      }
      Task task = ready.remove();
      List<Row> followers = List.copyOf(task.node().followers);
      running++;
      workers.execute(() -> work(task, followers));
    }
  }

  /** Runs on a worker. */
  private void work(Task task, List<Row> followers) {
    try {
      boolean complete =
          extender.extend(
              task,
              followers,
              rows -> {
                harvest.examine(task.partial(rows, lattice.window));
                inbox.add(() -> grow(task.node(), rows, task.column(), ROWS_KEPT, 0));
              });
      if (complete) {
        inbox.add(() -> finish(task));
      }
    } catch (RuntimeException | Error e) {
      inbox.add(
          () -> {
            throw e;
          });
    }
  }

  private void finish(Task task) {
    running--;
    if (--task.node().openTasks == 0) {
      task.node().widthTried = task.width();
      expanded++;
    }
  }

  /**
   * Adds up to {@code most} rows below a node, whose state the rows start with.
   *
   * @param closed the depth above which nodes are closed. That is done on the way, or rows that
   *     repeat themselves would be merged into a node that is never tried.
   */
  private void grow(Node from, long[] rows, int column, int most, int closed) {
    Node node = from;
    int nodeColumn = column;
    int last = Math.min(rows.length, lattice.window + most);
    for (int end = lattice.window + 1; end <= last; end++) {
      State state = State.of(rows, end, lattice.window);
      Node child = state.columns() == 0 ? null : tree.extend(node, state, nodeColumn);
      if (child == null) {
        return;
      }
      if (node.depth < closed) {
        tree.close(node);
      }
      queue.add(child);
      nodeColumn += child.shift - node.shift;
      node = child;
    }
  }

  /** Starts the tree along a partial. Its last rows are often a dead end, so half stay open. */
  private void plant(Front front) {
    int half = (front.soundRows() + 1) / 2;
    grow(tree.nodes().get(0), front.rows, 0, front.soundRows(), half);
    queue.clear();
    Node last = tree.nodes().get(tree.nodes().size() - 1);
    width = Math.min(Math.max(width, last.state.breadth()), search.width());
    monitor.note(
        "%d search rows of the partial obey the rule; the search keeps at least the first %d"
            .formatted(front.soundRows(), Math.min(half, last.depth)));
  }

  /** Looks for a short way to finish the partial just as it is, before the long search. */
  private void completeFront() {
    List<Shape> shapes = fronts.stream().map(front -> front.shape).toList();
    shapes.forEach(harvest::simulate);
    if (fronts.get(0).soundRows() < 2 * lattice.window) {
      new Tails(search.rule(), search.velocity(), budget::spent)
          .complete(shapes)
          .ifPresent(monitor::ship);
    }
  }

  private void save() throws IOException {
    ByteArrayOutputStream saved = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(saved);
    out.writeInt(width);
    tree.write(out);
    monitor.save(saved.toByteArray());
  }
}
