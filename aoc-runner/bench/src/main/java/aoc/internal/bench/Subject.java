package aoc.internal.bench;

import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Trial;
import aoc.internal.store.Hashes;
import org.jspecify.annotations.Nullable;

/**
 * An engine and a trial on which it has just given an acceptable answer.
 *
 * @param whole whether a call is one pass through the day's parts, of which the trial's is the last
 */
public record Subject(Trial trial, Result result, boolean whole) {
  /** The part's number, or null for the whole day. */
  @Nullable Integer part() {
    return whole ? null : trial.part().number();
  }

  public String engine() {
    return result.engine().name();
  }

  /** Tells apart the inputs and parameters that times were taken on. */
  String workload() {
    return Hashes.of(trial.input().text() + trial.input().parameters()).substring(0, 16);
  }
}
