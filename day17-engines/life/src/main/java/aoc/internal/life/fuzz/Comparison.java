package aoc.internal.life.fuzz;

import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.jobs.TimeLimit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** What each engine that took part said about one job. */
record Comparison(Job job, List<Vote> votes) {
  /** A bundled engine sits out a job that it expects to take longer than this. */
  private static final double QUICK_SECONDS = 0.02;

  private static final String TIMED_OUT = "no answer within the time limit";

  /** An engine's result, or else what went wrong. */
  record Vote(String engine, Optional<Result> result, String said) {}

  static Comparison of(Job job, List<CubeEngine> engines, Duration limit) {
    List<Vote> votes = new ArrayList<>();
    for (CubeEngine engine : engines) {
      if (!(engine instanceof BundledEngine bundled)
          || bundled.cost(job).seconds() <= QUICK_SECONDS) {
        vote(engine, job, limit).ifPresent(votes::add);
      }
    }
    return new Comparison(job, votes);
  }

  private static Optional<Vote> vote(CubeEngine engine, Job job, Duration limit) {
    try {
      return TimeLimit.call(
              limit,
              progress ->
                  engine.refusal(job).isPresent()
                      ? Optional.<Result>empty()
                      : Optional.of(engine.run(job, progress)))
          .map(result -> new Vote(engine.id(), Optional.of(result), result.toString()));
    } catch (ExecutionException e) {
      String said =
          e.getCause() instanceof TimeoutException ? TIMED_OUT : "crashed: " + e.getCause();
      return Optional.of(new Vote(engine.id(), Optional.empty(), said));
    }
  }

  /** Whether every engine answered, and all the answers can be right. */
  boolean agrees() {
    List<Result> results = votes.stream().flatMap(vote -> vote.result().stream()).toList();
    return results.size() == votes.size()
        && results.stream().allMatch(a -> results.stream().allMatch(b -> Engines.agree(a, b)));
  }

  boolean timedOut() {
    return votes.stream().anyMatch(vote -> vote.said().equals(TIMED_OUT));
  }

  /** The engines by what they said, the rarest answer first. */
  List<Map.Entry<String, List<String>>> camps() {
    Map<String, List<String>> camps = new LinkedHashMap<>();
    votes.forEach(
        vote -> camps.computeIfAbsent(vote.said(), said -> new ArrayList<>()).add(vote.engine()));
    return camps.entrySet().stream()
        .sorted(Comparator.comparingInt(camp -> camp.getValue().size()))
        .toList();
  }
}
