package aoc.internal.cli.common;

import aoc.api.PuzzleId;
import picocli.CommandLine.Parameters;

/** The YEAR and DAY that a command needs. */
public final class PuzzleArguments {
  @Parameters(index = "0", paramLabel = "YEAR", description = "The event.")
  int year;

  @Parameters(index = "1", paramLabel = "DAY", description = "The day.")
  int day;

  public PuzzleId puzzle() {
    return new PuzzleId(year, day);
  }
}
