package aoc.internal.mosaic.engine;

import aoc.internal.mosaic.engine.PricedSearch.Tuning;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Makes the forced moves, then leaves the other cells to a {@link PricedSearch}. It can call rules
 * impossible only when the forced moves already meet a dead end.
 */
@AutoService(MosaicEngine.class)
public final class LocalEngine implements MosaicEngine {
  /** About how many cells are visited between looks at the clock. */
  private static final int CELLS_PER_POLL = 50_000;

  /** No one tuning suits all rules, so a search that stalls starts afresh with the next. */
  private static final List<Tuning> TUNINGS =
      List.of(
          new Tuning(2000, 4500, 40, 20),
          new Tuning(3000, 8000, 100, 20),
          new Tuning(2000, 4000, 40, 100),
          new Tuning(1600, 5000, 30, 20),
          new Tuning(1500, 2500, 5, 200));

  /** The sweeps that each tuning gets at first. Every round adds as many again. */
  private static final long FIRST_PATIENCE = 100_000;

  @Override
  public String name() {
    return "local";
  }

  @Override
  public Outcome solve(Job job) {
    Layout layout = new Layout(job.rules());
    return Race.run(job, entrant -> search(entrant, layout));
  }

  private static Outcome search(Job job, Layout layout) {
    Board board = new Board(layout);
    board.makeForcedMoves();
    if (board.isDeadEnd()) {
      return Outcome.impossible();
    }
    SplittableRandom seeds = new SplittableRandom(job.seed());
    PricedSearch search = new PricedSearch(layout, board, TUNINGS.get(0), seeds.nextLong());
    int[] best = search.colours();
    int fewestFaults = search.faults();
    int sweepsPerPoll = Math.max(1, CELLS_PER_POLL / layout.cells);
    int restarts = 0;
    long sweeps = 0;
    while (fewestFaults > 0) {
      if (search.sweeps() == FIRST_PATIENCE * (1 + restarts / TUNINGS.size())) {
        Tuning next = TUNINGS.get(++restarts % TUNINGS.size());
        search = new PricedSearch(layout, board, next, seeds.nextLong());
      }
      search.sweep();
      if (search.faults() < fewestFaults) {
        fewestFaults = search.faults();
        best = search.colours();
      }
      if (++sweeps % sweepsPerPoll == 0) {
        job.progress().update(sweeps, 0);
        job.progress().status("sweeps; fewest faults " + fewestFaults);
        if (job.shouldStop()) {
          break;
        }
      }
    }
    List<Move> moves = soundPart(board, best);
    Outcome outcome = moves.size() == layout.cells ? Outcome.solved(moves) : Outcome.unknown(moves);
    return outcome.withWork("sweeps", sweeps);
  }

  /** The colouring in reading order, less each cell that would break a rule with those before. */
  private static List<Move> soundPart(Board board, int[] colours) {
    for (int cell = 0; cell < colours.length; cell++) {
      if (board.isOpen(cell, colours[cell])) {
        board.place(cell, colours[cell]);
      }
    }
    return board.moves();
  }
}
