package aoc.internal.mosaic.analysis;

import aoc.internal.mosaic.rules.Checker;
import aoc.internal.mosaic.rules.Design;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome;
import aoc.mosaic.api.Outcome.Status;
import aoc.mosaic.api.RuleSet;
import java.io.IOException;
import java.util.List;

/** One timed call of an engine. Every grid comes through here, and so past the checker. */
public record Search(long seed, Outcome outcome, long nanos) {
  /** An engine has returned a grid that breaks the rules. */
  public static final class WrongGridException extends RuntimeException {
    private static final long serialVersionUID = 1;

    WrongGridException(MosaicEngine engine, String problem) {
      super("the engine '" + engine.name() + "' returned a wrong grid: " + problem);
    }
  }

  /** Gives an engine so many seconds, which may be infinite. */
  public static Search run(Design design, MosaicEngine engine, Job job, double seconds)
      throws IOException {
    long start = System.nanoTime();
    Outcome outcome = engine.solve(job.withStop(() -> System.nanoTime() - start > seconds * 1e9));
    long nanos = System.nanoTime() - start;
    if (!outcome.moves().stream().allMatch(move -> fits(move, job.rules()))) {
      throw new WrongGridException(engine, "a cell or a colour is out of range");
    }
    Design asked = new Design(job.rules(), design.palette());
    List<Checker.Fault> faults =
        outcome.status() == Status.SOLVED
            ? Checker.faults(asked, outcome.moves())
            : Checker.faultsSoFar(asked, outcome.moves());
    if (!faults.isEmpty()) {
      throw new WrongGridException(engine, faults.get(0).message());
    }
    return new Search(job.seed(), outcome, nanos);
  }

  /** Whether it found a grid. */
  public boolean solved() {
    return outcome.status() == Status.SOLVED;
  }

  private static boolean fits(Move move, RuleSet rules) {
    return move.cell() >= 0
        && move.cell() < rules.cells()
        && move.colour() >= 0
        && move.colour() < rules.colours();
  }
}
