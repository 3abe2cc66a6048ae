package aoc.internal.mosaic;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.UserFiles;
import aoc.internal.mosaic.rules.Checker;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the attempts that commands start from. */
final class Attempts {
  private Attempts() {}

  /** All the moves in a file, sound or not. */
  static List<Move> read(String file, Design design, Context context) {
    List<List<Move>> grids = Grids.read(file, context.in(), design.rules());
    if (grids.size() != 1) {
      throw new BadInputException("expected one grid, but found " + grids.size())
          .in(UserFiles.label(file));
    }
    return grids.get(0);
  }

  /** The first moves in a file, or all if the length is null. They must break no rule. */
  static List<Move> prefix(String file, @Nullable Integer length, Design design, Context context) {
    List<Move> moves = read(file, design, context);
    if (length != null) {
      moves = moves.subList(0, Bounds.within("--moves", length, 0, moves.size()));
    }
    Design started = new Design(design.rules().withFixed(moves), design.palette());
    List<Checker.Fault> faults = Checker.faultsSoFar(design, started.rules().fixed());
    if (!faults.isEmpty()) {
      throw new BadInputException(
              "the first " + moves.size() + " moves break a rule: " + faults.get(0).message())
          .in(UserFiles.label(file));
    }
    return moves;
  }
}
