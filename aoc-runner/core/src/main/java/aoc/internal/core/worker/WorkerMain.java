package aoc.internal.core.worker;

import aoc.api.Format;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.LoadGuard;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.catalog.Whereabouts;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.LocalRunner;
import aoc.internal.core.run.Task;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.worker.Message.Kind;
import aoc.internal.kit.Child;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;

/**
 * The worker process. It loads the catalog, announcing each class before its code runs, and then
 * answers requests. A thread of its own listens to the parent, so that the worker dies with the
 * parent even in the middle of an endless loop.
 */
public final class WorkerMain implements LoadGuard, Progress {
  private static final long REPORT_NANOS = 100_000_000;

  /** If the order to load takes longer than this, the worker was started ahead of its use. */
  private static final long STANDBY_MILLIS = 100;

  private final Thread solving = Thread.currentThread();
  private final Wire wire;
  private final Set<String> excluded;
  private volatile long lastUpdate = System.nanoTime();
  private volatile long lastStatus = System.nanoTime();

  private WorkerMain(Wire wire, Set<String> excluded) {
    this.wire = wire;
    this.excluded = excluded;
  }

  /** Takes no arguments, but {@link Orders} on standard input. */
  public static void main(String[] args) throws InterruptedException {
    Orders orders;
    Wire wire;
    try {
      orders = Orders.receive(System.in);
      wire = new Wire(Rendezvous.join(orders.invitation()));
    } catch (IOException parentIsGone) {
      return;
    }
    new WorkerMain(wire, orders.excluded()).serve(orders.setup());
  }

  private void serve(Setup setup) throws InterruptedException {
    BlockingQueue<Message> requests = new LinkedBlockingQueue<>();
    Thread listener = new Thread(() -> listen(requests), "parent-listener");
    listener.setDaemon(true);
    listener.start();
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  send(new Message(Kind.EXITING));
                  Child.killOffspring();
                }));

    Terminal terminal = Terminal.claim(System.getenv());
    if (requests.poll(STANDBY_MILLIS, TimeUnit.MILLISECONDS) == null) {
      warmUp(setup, terminal);
      requests.take();
    }
    Host host =
        new Host(
            setup,
            terminal,
            Format.TEXT,
            this,
            problem -> send(new Message(Kind.PROBLEM).put(problem)));
    LocalRunner runner = new LocalRunner(host);
    runner.aroundBuilds(
        () -> send(new Message(Kind.BUILDING)), () -> send(new Message(Kind.BUILT)));
    Map<String, Engine> engines = new HashMap<>();
    for (Engine engine : runner.engines()) {
      engines.put(engine.puzzle() + engine.name(), engine);
      send(new Message(Kind.ENGINE).put(engine));
    }
    send(new Message(Kind.READY));
    while (true) {
      Message request = requests.take();
      send(
          request.kind == Kind.GENERATE
              ? WorkerGenerators.answer(request, runner.generators())
              : run(request, runner, engines));
    }
  }

  private Message run(Message request, LocalRunner runner, Map<String, Engine> engines)
      throws InterruptedException {
    Engine engine = engines.get(request.puzzle() + request.text());
    Strays strays = Strays.fromNow();
    Attempt attempt =
        engine == null
            ? new Attempt(
                Attempt.Kind.CRASHED, "it did not load again after the worker was restarted", 0)
            : runner.attempt(
                new Task(
                    engine,
                    Part.valueOf(request.text()),
                    request.input().withProgress(this),
                    Optional.empty(),
                    Duration.ofNanos(request.longInteger())));
    return Message.of(attempt, strays.areBusy());
  }

  /**
   * Goes through what loading will do, with none of the user's code, while there is time to spare.
   */
  private static void warmUp(Setup setup, Terminal terminal) {
    Host host = new Host(setup, terminal, Format.TEXT, LoadGuard.NONE, problem -> {});
    Host bundledOnly =
        new Host(setup.withoutUsersCode(), terminal, Format.TEXT, LoadGuard.NONE, problem -> {});
    host.plugins();
    new LocalRunner(bundledOnly).engines().forEach(engine -> new Message(Kind.ENGINE).put(engine));
  }

  private void listen(BlockingQueue<Message> requests) {
    try {
      while (true) {
        Message request = wire.receive();
        if (request.kind == Kind.WHERE) {
          send(new Message(Kind.WHERE).add(String.join("\n", Whereabouts.of(solving))));
        } else {
          requests.add(request);
        }
      }
    } catch (IOException parentIsGone) {
      Child.killOffspring();
    } finally {
      Runtime.getRuntime().halt(1);
    }
  }

  @Override
  public boolean enter(String plugin, String className) {
    if (excluded.contains(plugin + "/" + className)) {
      return false;
    }
    send(new Message(Kind.ENTER).add(plugin, className));
    return true;
  }

  @Override
  public void leave() {
    send(new Message(Kind.LEAVE));
  }

  @Override
  public void update(long done, long total) {
    if (System.nanoTime() - lastUpdate > REPORT_NANOS) {
      lastUpdate = System.nanoTime();
      send(new Message(Kind.PROGRESS).add(done, total));
    }
  }

  @Override
  public void status(String text) {
    if (System.nanoTime() - lastStatus > REPORT_NANOS) {
      lastStatus = System.nanoTime();
      send(new Message(Kind.STATUS).add(text));
    }
  }

  private void send(Message message) {
    boolean interrupted =
        Thread.interrupted(); // Writing with the flag set would close the channel.
    try {
      wire.send(message);
    } catch (IOException parentIsGone) {
      // The listener notices too, and ends the process.
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
