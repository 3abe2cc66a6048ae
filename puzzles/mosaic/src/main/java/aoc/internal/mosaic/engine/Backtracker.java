package aoc.internal.mosaic.engine;

import aoc.mosaic.api.Job;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome.Status;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Doug Osborne's search: make every forced move, fork at a cell with few colours open, pick among
 * them by what the cell's groups still need, and at a dead end go back to the last fork.
 *
 * <p>A fork tries each of its colours once, so an attempt that runs out of forks has proved the
 * rules impossible.
 */
public final class Backtracker {
  /** How one attempt went: the most cells that it filled, and what that cost. */
  public record Attempt(Status status, int depth, long moves, long deadEnds) {}

  private static final class Fork {
    final int cell;
    final int depth;
    long untried;

    Fork(int cell, Board board) {
      this.cell = cell;
      this.depth = board.depth();
      this.untried = board.open(cell);
    }
  }

  private final Job job;
  private final Layout layout;
  private final Board board;
  private final SplittableRandom random;
  private final Deque<Fork> forks = new ArrayDeque<>();
  private List<Move> best;
  private long moves;
  private long deadEnds;

  /** A search that has made the fixed moves, and those that they force. */
  public Backtracker(Job job) {
    this(job, new Layout(job.rules()));
  }

  Backtracker(Job job, Layout layout) {
    this.job = job;
    this.layout = layout;
    board = new Board(layout);
    board.makeForcedMoves();
    random = new SplittableRandom(job.seed());
    best = board.moves();
  }

  /** Starts afresh, and gives up after so many dead ends. */
  public Attempt attempt(long patience) {
    if (!forks.isEmpty()) {
      board.rewind(forks.getLast().depth);
      forks.clear();
    }
    long movesBefore = moves;
    long deadEndsBefore = deadEnds;
    replay(job.opening());
    int deepest = 0;
    Status status = Status.UNKNOWN;
    for (long step = 0; ; step++) {
      deepest = Math.max(deepest, board.depth());
      if (board.depth() > best.size()) {
        best = board.moves();
      }
      if (board.isDeadEnd()) {
        deadEnds++;
        if (!retreat()) {
          status = Status.IMPOSSIBLE;
          break;
        }
      } else if (board.isFull()) {
        status = Status.SOLVED;
        break;
      } else {
        forks.push(new Fork(chooseCell(), board));
      }
      if (deadEnds - deadEndsBefore >= patience || (step % 64 == 63 && shouldStop())) {
        break;
      }
      take(forks.getFirst(), chooseColour(forks.getFirst()));
    }
    return new Attempt(status, deepest, moves - movesBefore, deadEnds - deadEndsBefore);
  }

  /** The moves of the deepest attempt so far. */
  public List<Move> best() {
    return best;
  }

  /** The moves of all attempts, forced ones included. */
  public long moves() {
    return moves;
  }

  /** The dead ends of all attempts. */
  public long deadEnds() {
    return deadEnds;
  }

  /** Makes each move a fork like any other, so that the search can take it back. */
  private void replay(List<Move> opening) {
    for (Move move : opening) {
      if (!board.isDeadEnd() && board.isOpen(move.cell(), move.colour())) {
        forks.push(new Fork(move.cell(), board));
        take(forks.getFirst(), move.colour());
      }
    }
  }

  private void take(Fork fork, int colour) {
    fork.untried &= ~(1L << colour);
    board.place(fork.cell, colour);
    board.makeForcedMoves();
    moves += board.depth() - fork.depth;
  }

  /** Goes back to the last fork with a colour left to try; false if there is none. */
  private boolean retreat() {
    while (!forks.isEmpty()) {
      if (forks.getFirst().untried != 0) {
        board.rewind(forks.getFirst().depth);
        return true;
      }
      if (forks.size() == 1) {
        break; // The first fork stays, to tell the next attempt where to start.
      }
      forks.pop();
    }
    return false;
  }

  /**
   * The cell with the fewest colours open, which keeps forks few; among those, the one whose groups
   * are nearest to full, where a wrong colour shows soonest.
   */
  private int chooseCell() {
    int chosen = -1;
    int fewest = Integer.MAX_VALUE;
    double tightest = 0;
    for (int cell = 0; cell < layout.cells; cell++) {
      int choices = Long.bitCount(board.open(cell));
      if (choices == 0 || choices > fewest) {
        continue;
      }
      double tightness = 0;
      for (int group : layout.groupsOf[cell]) {
        tightness += 1.0 / board.vacancies(group);
      }
      if (choices < fewest || tightness > tightest) {
        chosen = cell;
        fewest = choices;
        tightest = tightness;
      }
    }
    return chosen;
  }

  /** Each colour replaces the choice so far with its share of the weight so far. */
  private int chooseColour(Fork fork) {
    int chosen = Long.numberOfTrailingZeros(fork.untried);
    double total = 0;
    for (long rest = fork.untried; rest != 0; rest &= rest - 1) {
      int colour = Long.numberOfTrailingZeros(rest);
      double weight = board.weight(fork.cell, colour);
      total += weight;
      if (random.nextDouble() * total < weight) {
        chosen = colour;
      }
    }
    return chosen;
  }

  private boolean shouldStop() {
    job.progress().update(best.size(), layout.cells);
    job.progress().status(moves + " moves, " + deadEnds + " dead ends");
    return job.shouldStop();
  }
}
