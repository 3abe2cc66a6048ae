package aoc.internal.core.plan;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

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
    List<Engine> engines,
    Set<Term> terms) {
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
    BUNDLED,
    /**
     * An advisor, by an invented example. The user's solver may rightly lean on what only real
     * inputs have.
     */
    ADVISOR,
    /** Nobody: it was guessed from the puzzle's page. */
    GUESS
  }

  /** The ways in which judging can depart from the usual. */
  public enum Term {
    /** Where an advisor fails, that is a hint and no failure. */
    LENIENT,
    /** The answers of bundled engines are compared, but never shown. */
    SECRET,
    /** The last engine was added only to compare with the first. */
    SECOND_OPINION
  }

  public boolean is(Term term) {
    return terms.contains(term);
  }

  /** Whether it can count against an answer, as an invented or guessed example cannot. */
  public boolean isBinding() {
    return author == Author.USER || author == Author.BUNDLED;
  }

  /** Whether the last engine is there only to be compared with the first, unseen. */
  public boolean hasHiddenOpinion() {
    return is(Term.SECOND_OPINION) && is(Term.SECRET);
  }

  /** Whether an engine's failure on this trial is only a hint. */
  public boolean forgives(Engine engine) {
    return switch (author) {
      case GUESS -> true;
      case ADVISOR -> engine.origin().isUsers();
      case USER, BUNDLED -> engine.origin() == Origin.ADVISOR && is(Term.LENIENT);
    };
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
