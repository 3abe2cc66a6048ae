package aoc.internal.ships.sat;

import aoc.internal.sat.Backend;
import aoc.ships.api.Monitor;
import aoc.ships.api.Search;
import aoc.ships.api.ShipEngine;
import aoc.ships.api.Symmetry;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Finds ships of any direction with a SAT solver, after the program ikpx2.
 *
 * <p>{@link Lattice} turns a ship into a path from empty rows back to empty rows. A row joins the
 * {@link Tree} only if the {@link Extender} can continue it for dozens more, so the tree stays
 * small and the work lies in its leaves. {@link SatSearch} feeds the workers and widens the strips.
 */
@AutoService(ShipEngine.class)
public final class SatEngine implements ShipEngine {
  /** A row must fit in a long. */
  private static final int MAX_COLUMNS = 63;

  private static final int MAX_PERIOD = 200;
  private static final int MAX_FRONT_SIDE = 2000;
  private static final int MAX_FRONT_CELLS = 20_000;

  /** Some hundreds of clauses, as Sat4j stores them. */
  private static final long BYTES_PER_CELL = 50_000;

  private final Supplier<List<Backend>> installed;

  /** For ServiceLoader. */
  public SatEngine() {
    this(Backend::available);
  }

  SatEngine(Supplier<List<Backend>> installed) {
    this.installed = installed;
  }

  @Override
  public String id() {
    return "sat";
  }

  @Override
  public boolean supportsIsotropicRules() {
    return true;
  }

  @Override
  public Optional<String> refusal(Search search) {
    if (search.velocity().period() > MAX_PERIOD) {
      return Optional.of("its longest period is " + MAX_PERIOD);
    }
    return stripRefusal(search).or(() -> frontRefusal(search)).or(() -> solverRefusal(search));
  }

  @Override
  public Ending search(Search search, Monitor monitor) throws IOException {
    List<Backend> solvers =
        installed.get().stream()
            .filter(
                solver -> search.solvers().isEmpty() || search.solvers().contains(solver.name()))
            .toList();
    try {
      return new SatSearch(search, monitor, solvers).run();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the search was interrupted");
    }
  }

  private static Optional<String> stripRefusal(Search search) {
    boolean mirrored = new Lattice(search.velocity()).mirrored;
    if (!mirrored && search.symmetry() != Symmetry.ASYMMETRIC) {
      return Optional.of(
          "it has no mirrored strips at " + search.velocity() + "; leave out --symmetry");
    }
    Symmetry widest = mirrored && !search.fixedStrip() ? Symmetry.GUTTER : search.symmetry();
    if (widest.fullWidth(search.width()) > MAX_COLUMNS) {
      int most = widest == Symmetry.ASYMMETRIC ? MAX_COLUMNS : MAX_COLUMNS / 2;
      return Optional.of("its greatest width for this search is " + most);
    }
    long least = 2 * BYTES_PER_CELL * search.width() * search.lookahead() * search.threads();
    if (least > search.memory()) {
      return Optional.of(
          "its formulas need %d MiB of memory, but the bound is %d MiB; see --memory and --threads"
              .formatted((least >> 20) + 1, search.memory() >> 20));
    }
    return Optional.empty();
  }

  private static Optional<String> frontRefusal(Search search) {
    if (search.front().isPresent() && search.fixedStrip()) {
      return Optional.of("a partial has no place in a fixed strip; leave out --from");
    }
    return search
        .front()
        .filter(
            front ->
                front.population() == 0
                    || front.population() > MAX_FRONT_CELLS
                    || Math.max(front.width(), front.height()) > MAX_FRONT_SIDE)
        .map(
            front ->
                "a partial has 1 to %d cells and sides of at most %d, but this one has %s"
                    .formatted(MAX_FRONT_CELLS, MAX_FRONT_SIDE, front));
  }

  private Optional<String> solverRefusal(Search search) {
    List<String> names = installed.get().stream().map(Backend::name).toList();
    return search.solvers().stream()
        .filter(name -> !names.contains(name))
        .findFirst()
        .map(name -> "it has no solver '" + name + "'; it found " + String.join(", ", names));
  }
}
