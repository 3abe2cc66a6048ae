package aoc.internal.core.verdict;

import aoc.internal.store.Guesses.Guess;
import java.util.List;
import java.util.Optional;

/**
 * What is known of a trial's answer before any engine runs.
 *
 * @param basis where the expected answer comes from
 * @param rejected the guesses that the site has turned down, which are facts too
 */
public record Evidence(Basis basis, Optional<String> expected, List<Guess> rejected) {
  /** Nothing is known. */
  public static final Evidence NONE = new Evidence(Basis.FACT, Optional.empty(), List.of());

  /** Where an expected answer comes from. */
  public enum Basis {
    /** The site accepted it, you set it, or it is of an example that you or the engine gave. */
    FACT,
    /** An engine gave it once. That shows a change, but never that an answer is right. */
    RECORDED,
    /** A bundled solver's made-up example, which may lack something that all real inputs have. */
    INVENTED,
    /** An example that was guessed from the puzzle's page. */
    GUESSED
  }

  /** The right answer, if a fact gives it. */
  public Optional<String> fact() {
    return basis == Basis.FACT ? expected : Optional.empty();
  }

  /** The expected answer, unless {@link Secrecy} has taken it out. */
  public Optional<String> shown() {
    return expected.filter(answer -> !answer.isEmpty());
  }

  /** It still says whether an answer is expected, but not which. */
  Evidence withheld() {
    return new Evidence(basis, expected.map(answer -> ""), List.of());
  }

  /** Whether it is an example that may itself be at fault. */
  public boolean isUnsure() {
    return basis == Basis.INVENTED || basis == Basis.GUESSED;
  }

  public boolean expects(String answer) {
    return expected.isPresent() && expected.get().equals(answer);
  }

  /** The fact that shows an answer to be wrong, in words. */
  public Optional<String> contradiction(String answer) {
    for (Guess guess : rejected) {
      Optional<String> objection = guess.objection(answer);
      if (objection.isPresent()) {
        return objection;
      }
    }
    return basis == Basis.FACT ? miss(answer) : Optional.empty();
  }

  /** "expected 7, but got 8", if the answer is not the expected one. */
  Optional<String> miss(String answer) {
    if (expected.isEmpty() || expects(answer)) {
      return Optional.empty();
    }
    return Optional.of(
        (basis == Basis.RECORDED ? "the recorded answer is " : "expected ")
            + Phrases.inOneLine(expected.get())
            + ", but got "
            + Phrases.inOneLine(answer));
  }
}
