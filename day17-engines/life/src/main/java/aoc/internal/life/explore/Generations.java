package aoc.internal.life.explore;

import aoc.api.BadInputException;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.day17.alldims.AllDimsEngine;
import aoc.internal.day17.alldims.Evolution;
import aoc.internal.life.jobs.TimeLimit;
import java.time.Duration;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs seeds within a budget, and keeps the latest results. A generation holds every dimension, so
 * moving the dimension slider simulates nothing.
 */
final class Generations {
  private static final Duration BUDGET = Duration.ofSeconds(10);

  /** Every cycle of two seeds. */
  private static final int KEPT = 2 * (Query.MAX_CYCLES + 1);

  private record Key(Seed seed, Rule rule, int cycles) {
    static Key of(Job job) {
      return new Key(job.seed(), job.rule(), job.cycles());
    }
  }

  private final Map<Key, Outcome> recent =
      Collections.synchronizedMap(
          new LinkedHashMap<>(KEPT, 1, true) {
            @Override
            protected boolean removeEldestEntry(Map.Entry<Key, Outcome> eldest) {
              return size() > KEPT;
            }
          });

  /** The latest alone, which every move of the pointer asks for. */
  private @Nullable Space space;

  /** Every cube, for a job in up to 4 dimensions. That is always within the budget. */
  synchronized Space spaceAfter(Job job) {
    if (space == null
        || !Key.of(space.job()).equals(Key.of(job))
        || space.job().dimensions() != job.dimensions()) {
      space = new Space(job);
    }
    return space;
  }

  /**
   * Starts from the seed each time: the last cycle costs more than all those before it.
   *
   * @param remedy how the user of this view asks for fewer cycles, should it be too much work
   */
  Outcome after(Job job, String remedy) {
    Key key = Key.of(job);
    Outcome outcome = recent.get(key);
    if (outcome == null) {
      outcome = run(job, remedy);
      recent.put(key, outcome);
    }
    return outcome;
  }

  private static Outcome run(Job job, String remedy) {
    if (new AllDimsEngine().cost(job).seconds() > BUDGET.toSeconds()) {
      throw tooMuchWork(job, "would take over", remedy);
    }
    try {
      return TimeLimit.call(
          BUDGET,
          progress -> {
            Evolution evolution = new Evolution(job, progress);
            for (int cycle = 0; cycle < job.cycles(); cycle++) {
              evolution.cycle();
            }
            return new Outcome(evolution.snapshot());
          });
    } catch (ExecutionException e) {
      if (e.getCause() instanceof TimeoutException) {
        throw tooMuchWork(job, "were stopped after", remedy);
      }
      throw new IllegalStateException(e.getCause());
    }
  }

  private static BadInputException tooMuchWork(Job job, String fate, String remedy) {
    return new BadInputException(
        ("%d cycles of this seed under %s, in every dimension at once, %s %d seconds;"
                + " try %s, a smaller seed, or the 2D, 3D and 4D views")
            .formatted(job.cycles(), job.rule(), fate, BUDGET.toSeconds(), remedy));
  }
}
