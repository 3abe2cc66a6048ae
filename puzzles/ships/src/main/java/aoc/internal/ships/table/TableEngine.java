package aoc.internal.ships.table;

import aoc.ships.api.Monitor;
import aoc.ships.api.Search;
import aoc.ships.api.ShipEngine;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.Optional;

/**
 * Finds orthogonal ships one row at a time, after the programs ntzfind and qfind.
 *
 * <p>{@link Interleaving} turns a ship into a path from empty rows back to empty rows. {@link
 * RowTable} and {@link Lookahead} say which rows may come next, {@link Walker}s follow them depth
 * first, and the {@link Agenda} keeps them from losing their way in the deep.
 */
@AutoService(ShipEngine.class)
public final class TableEngine implements ShipEngine {
  /** A block's positions must fit in a char. */
  private static final int MAX_WIDTH = 14;

  private static final int MAX_PERIOD = 1000;

  /** For ServiceLoader. */
  public TableEngine() {}

  @Override
  public String id() {
    return "table";
  }

  @Override
  public boolean supportsIsotropicRules() {
    return true;
  }

  @Override
  public Optional<String> refusal(Search search) {
    if (search.velocity().left() != 0) {
      return Optional.of("it finds orthogonal ships only; try --engine sat");
    }
    if (search.front().isPresent()) {
      return Optional.of("it does not extend partials; try --engine sat");
    }
    if (search.velocity().period() > MAX_PERIOD) {
      return Optional.of("its longest period is " + MAX_PERIOD);
    }
    if (search.width() > MAX_WIDTH) {
      return Optional.of(
          "a table of width %d is beyond memory (the widest is %d); try --engine sat"
              .formatted(search.width(), MAX_WIDTH));
    }
    long least = new MemoryPlan(search).least();
    if (least > search.memory()) {
      return Optional.of(
          "width %d needs at least %d MiB of memory, but the bound is %d MiB; see --memory"
              .formatted(search.width(), (least >> 20) + 1, search.memory() >> 20));
    }
    return Optional.empty();
  }

  @Override
  public Ending search(Search search, Monitor monitor) throws IOException {
    try {
      return new TableSearch(search, monitor).run();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("the search was interrupted");
    }
  }
}
