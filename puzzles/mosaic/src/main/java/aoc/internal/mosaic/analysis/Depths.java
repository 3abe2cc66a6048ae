package aoc.internal.mosaic.analysis;

import aoc.internal.mosaic.engine.Backtracker.Attempt;
import java.util.ArrayList;
import java.util.List;

/** Sorts attempts into bands by the most cells that they filled. */
public final class Depths {
  private static final int BANDS = 16;

  /** The attempts that ended within a range of depths, and how many got at least to its start. */
  public record Band(int from, int to, int attempts, int reached, long moves, long deadEnds) {
    /** The range, as "256-287". */
    public String label() {
      return from == to ? "" + from : from + "-" + to;
    }
  }

  private Depths() {}

  /** Equal bands over the unfinished depths, then one for the full grid. */
  public static List<Band> bands(List<Attempt> attempts, int cells) {
    int step = (cells + BANDS - 1) / BANDS;
    List<Band> bands = new ArrayList<>();
    for (int from = 0; from < cells; from += step) {
      bands.add(band(attempts, from, Math.min(from + step, cells) - 1));
    }
    bands.add(band(attempts, cells, cells));
    return bands;
  }

  private static Band band(List<Attempt> attempts, int from, int to) {
    List<Attempt> reached = attempts.stream().filter(attempt -> attempt.depth() >= from).toList();
    List<Attempt> ended = reached.stream().filter(attempt -> attempt.depth() <= to).toList();
    return new Band(
        from,
        to,
        ended.size(),
        reached.size(),
        ended.stream().mapToLong(Attempt::moves).sum(),
        ended.stream().mapToLong(Attempt::deadEnds).sum());
  }
}
