package aoc.internal.mosaic.analysis;

import aoc.api.Progress;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome;
import aoc.mosaic.api.Outcome.Status;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;

/**
 * The first move of an attempt after which it cannot be completed.
 *
 * <p>Whatever completes a prefix completes every shorter one, so bisection finds the move. A prefix
 * that times out is treated as dead, but never counts as proof.
 *
 * @param sound the longest prefix that was completed; -1 if not even the empty one was
 * @param completion a solution that starts with those moves
 * @param dead the shortest prefix that is proved to have no completion
 */
public record FirstMistake(int sound, List<Move> completion, OptionalInt dead) {
  private static final double FIRST_TURN_SECONDS = 0.05;

  /** Bisects an attempt, giving the engines so many seconds in all for each prefix. */
  public static FirstMistake find(
      Design design, List<MosaicEngine> engines, Job job, List<Move> attempt, double seconds)
      throws IOException {
    int sound = -1;
    int stuck = attempt.size() + 1;
    List<Move> completion = List.of();
    OptionalInt dead = OptionalInt.empty();
    while (sound + 1 < stuck && !job.shouldStop()) {
      int length = (sound + stuck) / 2;
      job.progress().update(attempt.size() + 2 - (stuck - sound), attempt.size() + 1);
      job.progress().status("completing the first " + length + " moves");
      Job prefix = job.withFixed(attempt.subList(0, length)).withProgress(Progress.NONE);
      Outcome outcome = complete(design, engines, prefix, seconds);
      if (outcome.status() == Status.SOLVED) {
        completion = outcome.moves();
        sound = agreement(attempt, Grids.colours(job.rules(), completion));
        if (sound >= stuck) { // A prefix that timed out can be completed after all.
          stuck = dead.orElse(attempt.size() + 1);
        }
      } else {
        stuck = length;
        dead = outcome.status() == Status.IMPOSSIBLE ? OptionalInt.of(length) : dead;
      }
    }
    return new FirstMistake(sound, completion, dead);
  }

  /** Whether the move after the sound ones is proved to be fatal. */
  public boolean proved() {
    return dead.isPresent() && dead.getAsInt() == sound + 1;
  }

  /** The engines take ever longer turns, since one may be quick to find and another to prove. */
  private static Outcome complete(
      Design design, List<MosaicEngine> engines, Job job, double seconds) throws IOException {
    double left = seconds;
    double turn = engines.size() == 1 ? seconds : FIRST_TURN_SECONDS;
    for (long round = 0; left > 0 && !job.shouldStop(); round++, turn *= 4) {
      for (int i = 0; i < engines.size() && left > 0; i++) {
        double share = Math.min(turn, left / (engines.size() - i));
        Search search = Search.run(design, engines.get(i), job.withSeed(job.seed() + round), share);
        if (search.outcome().status() != Status.UNKNOWN) {
          return search.outcome();
        }
        left -= search.nanos() / 1e9;
      }
    }
    return Outcome.unknown(List.of());
  }

  private static int agreement(List<Move> attempt, int[] grid) {
    return (int) attempt.stream().takeWhile(move -> grid[move.cell()] == move.colour()).count();
  }
}
