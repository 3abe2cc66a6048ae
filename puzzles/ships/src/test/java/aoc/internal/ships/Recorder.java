package aoc.internal.ships;

import aoc.ships.api.Monitor;
import aoc.ships.api.Rule;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import aoc.ships.api.ShipEngine;
import aoc.ships.api.ShipEngine.Ending;
import aoc.ships.api.Symmetry;
import aoc.ships.api.Velocity;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** A host that keeps what an engine tells it, and checks each ship against the {@link Oracle}. */
public final class Recorder implements Monitor {
  public final List<Shape> ships = new CopyOnWriteArrayList<>();
  public final List<Shape> byProducts = new CopyOnWriteArrayList<>();
  public final List<String> notes = new CopyOnWriteArrayList<>();
  public volatile long nodes;

  private final Search search;

  private Duration time = Duration.ofSeconds(60);
  private long mostNodes = Long.MAX_VALUE;
  private long deadline;
  private byte[] state;

  public Recorder(Search search) {
    this.search = search;
  }

  public Recorder within(Duration time) {
    this.time = time;
    return this;
  }

  /** Stops each run after so many nodes, which is the same on any machine. */
  public Recorder pausingAfter(long nodes) {
    mostNodes = nodes;
    return this;
  }

  /** Runs the search, or goes on from its last save; gives "found", "none" or "unknown". */
  public String run(ShipEngine engine) {
    nodes = 0;
    deadline = System.nanoTime() + time.toNanos();
    try {
      Ending ending = engine.search(search, this);
      return !ships.isEmpty() ? "found" : ending == Ending.EXHAUSTED ? "none" : "unknown";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean stopRequested() {
    return !ships.isEmpty() || nodes >= mostNodes || System.nanoTime() - deadline > 0;
  }

  @Override
  public void ship(Shape ship) {
    Oracle.assertFlies(ship, search.rule(), search.velocity());
    ships.add(ship.atOrigin());
  }

  @Override
  public boolean byProduct(Shape pattern) {
    return byProducts.add(pattern);
  }

  @Override
  public void partial(Shape front, int rows) {}

  @Override
  public void progress(long nodes, String status) {
    this.nodes = nodes;
  }

  @Override
  public void note(String text) {
    notes.add(text);
  }

  @Override
  public Optional<byte[]> saved() {
    return Optional.ofNullable(state);
  }

  @Override
  public boolean saveDue() {
    return false;
  }

  @Override
  public void save(byte[] state) {
    this.state = state;
  }

  public static Search search(String rule, String velocity, int width, String symmetry) {
    return Search.of(Velocity.parse(velocity), width)
        .withRule(Rule.parse(rule))
        .withSymmetry(Symmetry.valueOf(symmetry.toUpperCase(Locale.ROOT)));
  }
}
