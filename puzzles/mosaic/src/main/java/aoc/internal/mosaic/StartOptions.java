package aoc.internal.mosaic;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.internal.mosaic.rules.Design;
import aoc.mosaic.api.Move;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The moves that a search starts from. */
final class StartOptions {
  @Option(names = "--from", paramLabel = "FILE", description = "Start from a saved attempt.")
  private @Nullable String from;

  @Option(names = "--moves", paramLabel = "N", description = "Keep only its first N moves.")
  private @Nullable Integer moves;

  List<Move> read(Design design, Context context) {
    if (moves != null && from == null) {
      throw new BadInputException("--moves needs an attempt to take them --from");
    }
    return from == null ? List.of() : Attempts.prefix(from, moves, design, context);
  }
}
