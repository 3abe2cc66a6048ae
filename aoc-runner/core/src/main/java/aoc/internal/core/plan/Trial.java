package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * One part of one input, to be put to engines.
 *
 * @param name the profile's, example's or file's name
 * @param expected the right answer, if it is known
 */
public record Trial(
    PuzzleId puzzle,
    Part part,
    Source source,
    Author author,
    String name,
    Input input,
    Optional<String> expected,
    List<Engine> engines) {
  /** Where an input came from. */
  public enum Source {
    PROFILE,
    EXAMPLE,
    FILE;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Who says that the expected answer is right. */
  public enum Author {
    /** The user, in the store or in an engine of their own. */
    USER,
    /** A bundled engine, by its example. */
    BUNDLED
  }

  /** What tells a trial from the others of its run. */
  public record Key(PuzzleId puzzle, Part part, Source source, String name) {
    @Override
    public String toString() {
      return puzzle + " " + part + " (" + name + ")";
    }
  }

  public boolean isExample() {
    return source == Source.EXAMPLE;
  }

  public Key key() {
    return new Key(puzzle, part, source, name);
  }

  /** The input in a word or two, such that an example is never taken for a real input. */
  public String label() {
    return source == Source.EXAMPLE && !name.startsWith("example") ? "example " + name : name;
  }

  @Override
  public String toString() {
    return puzzle + " " + part + " (" + label() + ")";
  }
}
