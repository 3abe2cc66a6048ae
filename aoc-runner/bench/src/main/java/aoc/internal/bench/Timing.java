package aoc.internal.bench;

import aoc.internal.core.verdict.Trial;
import aoc.internal.kit.Json;
import java.math.BigDecimal;

/** A mean time with its 99.9% confidence interval, and the bytes that one call allocates. */
public record Timing(Subject subject, double micros, double errorMicros, long bytes) {
  Json toJson() {
    Trial trial = subject.trial();
    return Json.object()
        .put("year", trial.puzzle().year())
        .put("day", trial.puzzle().day())
        .put("part", subject.part())
        .put("engine", subject.engine())
        .put("micros", rounded(micros))
        .put("errorMicros", rounded(errorMicros))
        .put("bytes", bytes)
        .put("source", trial.source().toString())
        .put("workload", subject.workload());
  }

  static BigDecimal rounded(double micros) {
    return BigDecimal.valueOf(Math.round(micros * 1e4), 4);
  }
}
