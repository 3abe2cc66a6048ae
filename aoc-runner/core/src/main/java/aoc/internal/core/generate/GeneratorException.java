package aoc.internal.core.generate;

import aoc.api.PuzzleId;

/** A generator crashed or hung. That says nothing about any solver. */
public final class GeneratorException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String why;

  public GeneratorException(PuzzleId puzzle, String why) {
    super("the generator of " + puzzle + " failed: " + why);
    this.why = why;
  }

  public String why() {
    return why;
  }
}
