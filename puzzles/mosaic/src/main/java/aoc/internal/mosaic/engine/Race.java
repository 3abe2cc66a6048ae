package aoc.internal.mosaic.engine;

import aoc.api.Progress;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.Outcome;
import aoc.mosaic.api.Outcome.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;

/**
 * Runs one search per thread, each with its own seed, until the first has an answer. The time to a
 * solution varies widely with the seed, so this gains nearly as much as sharing the work could.
 */
final class Race {
  private Race() {}

  static Outcome run(Job job, Function<Job, Outcome> search) {
    if (job.threads() == 1) {
      return search.apply(job);
    }
    AtomicBoolean over = new AtomicBoolean();
    SplittableRandom seeds = new SplittableRandom(job.seed());
    List<CompletableFuture<Outcome>> entrants = new ArrayList<>();
    for (int i = 0; i < job.threads(); i++) {
      Job own = i == 0 ? job : job.withSeed(seeds.nextLong()).withProgress(Progress.NONE);
      entrants.add(
          CompletableFuture.supplyAsync(
                  () -> search.apply(own.withStop(over::get)),
                  task -> new Thread(task, "mosaic-search").start())
              .whenComplete((outcome, failure) -> over.set(true)));
    }
    try {
      return entrants.stream()
          .map(CompletableFuture::join)
          .max(
              Comparator.comparing((Outcome outcome) -> outcome.status() != Status.UNKNOWN)
                  .thenComparing(outcome -> outcome.moves().size()))
          .orElseThrow();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }
}
