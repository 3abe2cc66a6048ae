package aoc.internal.bench;

import aoc.internal.core.plan.Trial;
import aoc.internal.core.run.Result;
import aoc.internal.core.store.Hashes;

/** An engine and a trial on which it has just given an acceptable answer. */
public record Subject(Trial trial, Result result) {
  public String engine() {
    return result.engine().name();
  }

  /** Tells apart the inputs and parameters that times were taken on. */
  String workload() {
    return Hashes.of(trial.input().text() + trial.input().parameters()).substring(0, 16);
  }
}
