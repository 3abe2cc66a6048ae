package aoc.internal.life.bench;

import static java.util.Objects.requireNonNull;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.life.jobs.TimeLimit;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeoutException;

/** Times an engine in this process: runs to warm it up, and then the median of further runs. */
final class Stopwatch {
  /** The length of the warm-up and of the measurement, if the limit is not shorter. */
  private static final long PHASE_NANOS = 200_000_000;

  /** An engine's first point also pays for compiling it. */
  private static final int FIRST_WARM_UP_PHASES = 4;

  private final Duration limit;
  private final long phaseNanos;

  Stopwatch(Duration limit) {
    this.limit = limit;
    this.phaseNanos = Math.min(PHASE_NANOS, limit.toNanos() / 10);
  }

  /** Follows the sweep until the engine passes the limit. Jobs that it declines are left out. */
  Curve sweep(CubeEngine engine, String unit, Map<Integer, Job> jobs, Runnable afterPoint) {
    Map<Integer, Curve.Point> points = new LinkedHashMap<>();
    String end = "";
    for (Map.Entry<Integer, Job> entry : jobs.entrySet()) {
      Job job = entry.getValue();
      String place = " at " + entry.getKey() + " " + unit;
      try {
        Optional<String> refusal = TimeLimit.call(limit, progress -> engine.refusal(job));
        if (refusal.isEmpty()) {
          points.put(
              entry.getKey(), time(engine, job, points.isEmpty() ? FIRST_WARM_UP_PHASES : 1));
          end = "";
        } else if (end.isEmpty()) {
          end = "declines" + place + ": " + refusal.get();
        }
      } catch (ExecutionException e) {
        if (e.getCause() instanceof TimeoutException || e.getCause() instanceof OutOfMemoryError) {
          String what =
              e.getCause() instanceof TimeoutException ? "over the limit" : "out of memory";
          return Curve.ended(engine.id(), points, what + place);
        }
        return new Curve(
            engine.id(), points, "crashed" + place + ": " + e.getCause(), /* crashed= */ true);
      }
      afterPoint.run();
    }
    return Curve.ended(engine.id(), points, end);
  }

  private Curve.Point time(CubeEngine engine, Job job, int warmUpPhases) throws ExecutionException {
    Curve.Point first = TimeLimit.call(limit, progress -> repeat(engine, job, 0, progress));
    Duration generous = limit.multipliedBy(3);
    long warmUp = warmUpPhases * phaseNanos - (long) first.nanos();
    if (warmUp > 0) {
      TimeLimit.call(generous, progress -> repeat(engine, job, warmUp, progress));
    }
    return TimeLimit.call(generous, progress -> repeat(engine, job, phaseNanos, progress));
  }

  /** The median of as many runs as fit in the time, and at least one. */
  private static Curve.Point repeat(CubeEngine engine, Job job, long nanos, Progress progress) {
    List<Long> times = new ArrayList<>();
    long begin = System.nanoTime();
    Result result;
    do {
      long start = System.nanoTime();
      result = requireNonNull(engine.run(job, progress), "the result");
      times.add(System.nanoTime() - start);
    } while (System.nanoTime() - begin < nanos);
    Collections.sort(times);
    return new Curve.Point(Math.max(1.0, times.get(times.size() / 2).doubleValue()), result);
  }
}
