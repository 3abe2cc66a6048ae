package aoc.internal.ships.sat;

import aoc.internal.ships.life.Fate;
import aoc.internal.ships.life.Salvage;
import aoc.ships.api.Monitor;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Reports all that an extended partial is good for, beside growing the tree. Thread-safe. */
final class Harvest {
  private final Lattice lattice;
  private final Search search;
  private final Monitor monitor;
  private final Salvage salvage;
  private final Set<Integer> pufferPeriods = ConcurrentHashMap.newKeySet();

  Harvest(Lattice lattice, Search search, Monitor monitor) {
    this.lattice = lattice;
    this.search = search;
    this.monitor = monitor;
    salvage = new Salvage(search.rule(), search.velocity());
  }

  /** Takes a partial's rows, from its first live one. A window of empty rows ends a ship. */
  void examine(List<Row> rows) {
    int empty = 0;
    for (int i = 0; i < rows.size(); i++) {
      empty = rows.get(i).bits() == 0 ? empty + 1 : 0;
      if (empty == lattice.window) {
        monitor.ship(lattice.picture(rows.subList(0, i)));
        return;
      }
    }
    Shape partial = lattice.picture(rows);
    monitor.partial(partial, rows.size());
    simulate(partial);
  }

  /**
   * What flies out of a partial may not fit a fixed strip, and then must not decide its verdict.
   */
  void simulate(Shape partial) {
    for (Salvage.Find find : salvage.examine(partial)) {
      Fate fate = find.fate();
      if (fate.kind() == Fate.Kind.PUFFER) {
        // One front makes endless puffers that differ only in their debris.
        if (!pufferPeriods.contains(fate.period()) && monitor.byProduct(find.pattern())) {
          pufferPeriods.add(fate.period());
        }
      } else if (!fate.isShipOf(search.velocity())) {
        monitor.byProduct(find.pattern());
      } else if (!search.fixedStrip()) {
        monitor.ship(find.pattern());
      }
    }
  }
}
