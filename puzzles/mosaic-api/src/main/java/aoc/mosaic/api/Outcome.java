package aoc.mosaic.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** How a search ended. Immutable. */
public final class Outcome {
  /** What is now known about the rules. */
  public enum Status {
    /** Here is a grid. */
    SOLVED,
    /** It is proved that there is no grid. */
    IMPOSSIBLE,
    /** The search was stopped first. */
    UNKNOWN
  }

  private final Status status;
  private final List<Move> moves;
  private final Map<String, Long> work;

  private Outcome(Status status, List<Move> moves, Map<String, Long> work) {
    this.status = status;
    this.moves = List.copyOf(moves);
    this.work = Collections.unmodifiableMap(work);
  }

  /** A solution: one move for every cell, fixed cells included, in the order they were made. */
  public static Outcome solved(List<Move> moves) {
    return new Outcome(Status.SOLVED, moves, Map.of());
  }

  /** A proof that there is no solution. Running out of time is never one. */
  public static Outcome impossible() {
    return new Outcome(Status.IMPOSSIBLE, List.of(), Map.of());
  }

  /** No answer, and the best attempt: moves that break no ban and exceed no quota. */
  public static Outcome unknown(List<Move> bestAttempt) {
    return new Outcome(Status.UNKNOWN, bestAttempt, Map.of());
  }

  /** This outcome with a measure of effort that does not depend on the machine. */
  public Outcome withWork(String unit, long amount) {
    Map<String, Long> more = new LinkedHashMap<>(work);
    more.put(unit, amount);
    return new Outcome(status, moves, more);
  }

  /** What is now known. */
  public Status status() {
    return status;
  }

  /** The solution or the best attempt; empty after a proof. */
  public List<Move> moves() {
    return moves;
  }

  /** The effort, by unit, such as "sweeps". */
  public Map<String, Long> work() {
    return work;
  }
}
