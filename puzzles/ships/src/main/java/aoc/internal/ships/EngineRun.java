package aoc.internal.ships;

import aoc.api.Context;
import aoc.api.Progress;
import aoc.internal.ships.life.Fate.Kind;
import aoc.ships.api.Monitor;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import aoc.ships.api.ShipEngine;
import aoc.ships.api.ShipEngine.Ending;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * The host's side of one engine's search. It believes no pattern until it has run it, and it gives
 * the verdict: the engine only says whether it covered the space.
 */
final class EngineRun implements Monitor {
  private static final int GENERATIONS_FOR_BY_PRODUCTS = 2048;
  private static final int MAX_BY_PRODUCTS = 1000;
  private static final int SECONDS_BETWEEN_LOG_LINES = 30;

  final String id;
  final Ledger ledger;

  private final ShipEngine engine;
  private final Search search;
  private final Limits limits;
  private final CheckpointFile file;
  private final SearchReport report;
  private final Context context;
  private final Set<Shape> identities = new HashSet<>();
  private final long nodesBefore;
  private Progress display = Progress.NONE;
  private String whereabouts = "";
  private double lastTick;
  private double lastLog;
  private int rowsLogged;
  private volatile boolean enough;

  EngineRun(
      ShipEngine engine,
      Search search,
      Limits limits,
      CheckpointFile file,
      SearchReport report,
      Context context) {
    this.engine = engine;
    this.search = search;
    this.limits = limits;
    this.file = file;
    this.report = report;
    this.context = context;
    id = engine.id();
    ledger = file.ledger(id);
    nodesBefore = ledger.nodes;
    lastTick = limits.seconds();
  }

  void run() throws IOException {
    List<Shape> ships = List.copyOf(ledger.ships);
    List<Shape> byProducts = List.copyOf(ledger.byProducts);
    ledger.ships.clear();
    ledger.byProducts.clear();
    ships.forEach(this::ship);
    byProducts.forEach(this::byProduct);
    if (ledger.exhausted || stopRequested()) {
      return;
    }
    try (Progress progress = context.progress(id + " " + search.velocity())) {
      display = progress;
      ledger.exhausted = engine.search(search, this) == Ending.EXHAUSTED;
    }
    tick();
  }

  Status status() {
    if (!ledger.ships.isEmpty()) {
      return Status.FOUND;
    }
    return ledger.exhausted ? Status.NONE : Status.UNKNOWN;
  }

  /** Whether a limit ended it, rather than having the ships or running out of space. */
  boolean cutShort() {
    return !enough && !ledger.exhausted;
  }

  @Override
  public boolean stopRequested() {
    return enough || limits.reached();
  }

  @Override
  public void ship(Shape ship) {
    Specimen specimen = Specimen.of(ship, search.rule(), search.velocity().period());
    if (!specimen.fate().isShipOf(search.velocity()) || specimen.fate().generation() != 0) {
      throw new IllegalStateException(
          "the %s engine reported a pattern that is no %s ship:\n%s"
              .formatted(id, search.velocity(), Shapes.rle(ship, search.rule())));
    }
    synchronized (this) {
      if (identities.add(specimen.identity())) {
        ledger.ships.add(specimen.shape());
        enough = ledger.ships.size() >= limits.ships;
        report.ship(specimen);
        if (context.out().checkError()) {
          limits.outputClosed();
        }
      }
    }
  }

  @Override
  public boolean byProduct(Shape pattern) {
    Specimen specimen = Specimen.of(pattern, search.rule(), GENERATIONS_FOR_BY_PRODUCTS);
    Kind kind = specimen.fate().kind();
    if (kind != Kind.SPACESHIP && kind != Kind.PUFFER) {
      return false;
    }
    synchronized (this) {
      if (ledger.byProducts.size() < MAX_BY_PRODUCTS && identities.add(specimen.identity())) {
        ledger.byProducts.add(specimen.shape());
        report.byProduct(specimen);
      }
    }
    return true;
  }

  @Override
  public synchronized void partial(Shape front, int rows) {
    if (rows > ledger.longestRows && front.population() > 0) {
      ledger.longestRows = rows;
      ledger.longestPartial = front;
    }
  }

  @Override
  public synchronized void progress(long nodes, String status) {
    ledger.nodes = nodesBefore + nodes;
    whereabouts = "longest partial " + ledger.longestPartial.height() + " rows; " + status;
    display.update(ledger.nodes, 0);
    display.status("nodes; " + whereabouts);
  }

  @Override
  public void note(String text) {
    context.err().println(id + ": " + text);
    context.err().flush();
  }

  @Override
  public synchronized Optional<byte[]> saved() {
    return ledger.state.length == 0 ? Optional.empty() : Optional.of(ledger.state.clone());
  }

  @Override
  public boolean saveDue() {
    return limits.saveDue();
  }

  @Override
  public synchronized void save(byte[] state) {
    ledger.state = state.clone();
    tick();
    if (!stopRequested()) { // Or else the command is about to save, if there is cause to.
      file.save();
      log();
    }
    limits.saved();
  }

  /** A batch job has no terminal for the progress display, so its log gets a line now and then. */
  private void log() {
    if (lastTick - lastLog < SECONDS_BETWEEN_LOG_LINES) {
      return;
    }
    lastLog = lastTick;
    note(
        String.format(
            Locale.ROOT, "%.0f s, %,d nodes; %s", ledger.millis / 1e3, ledger.nodes, whereabouts));
    if (ledger.longestRows > rowsLogged) {
      rowsLogged = ledger.longestRows;
      note("the longest partial is\n" + Shapes.rle(ledger.longestPartial, search.rule()).strip());
    }
  }

  private synchronized void tick() {
    double now = limits.seconds();
    ledger.millis += (now - lastTick) * 1e3;
    lastTick = now;
  }
}
