package aoc.internal.mosaic.engine;

import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Outcome;
import aoc.mosaic.api.Outcome.Status;
import com.google.auto.service.AutoService;
import java.util.Optional;

/**
 * Restarts the {@link Backtracker} often, because an early mistake can take days to back out of.
 * Patience follows Luby's sequence, which grows without bound, so the search is still complete. An
 * exhaustive job is one attempt with endless patience: the author's "infinite mode".
 */
@AutoService(MosaicEngine.class)
public final class BacktrackEngine implements MosaicEngine {
  /** The dead ends that the shortest attempts may meet. */
  public static final int PATIENCE = 100;

  @Override
  public String name() {
    return "backtrack";
  }

  @Override
  public Optional<String> refusal(Job job) {
    return Optional.empty();
  }

  @Override
  public Outcome solve(Job job) {
    Layout layout = new Layout(job.rules());
    return Race.run(job, entrant -> search(entrant, layout));
  }

  private static Outcome search(Job job, Layout layout) {
    Backtracker search = new Backtracker(job, layout);
    long attempts = 0;
    Status status;
    do {
      attempts++;
      status =
          search.attempt(job.exhaustive() ? Long.MAX_VALUE : PATIENCE * luby(attempts)).status();
    } while (status == Status.UNKNOWN && !job.shouldStop());
    Outcome outcome =
        switch (status) {
          case SOLVED -> Outcome.solved(search.best());
          case IMPOSSIBLE -> Outcome.impossible();
          case UNKNOWN -> Outcome.unknown(search.best());
        };
    return outcome
        .withWork("attempts", attempts)
        .withWork("moves", search.moves())
        .withWork("dead ends", search.deadEnds());
  }

  /** 1, 1, 2, 1, 1, 2, 4, 1, ... for positions from 1. */
  private static long luby(long position) {
    long power = Long.highestOneBit(position);
    return position == 2 * power - 1 ? power : luby(position - power + 1);
  }
}
