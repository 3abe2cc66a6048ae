package aoc.internal.store;

import aoc.api.Part;
import aoc.api.PuzzleId;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.stream.Stream;

/** The answers that the site has turned down for a profile's account. */
public final class Guesses {
  /** What the site said of a wrong answer. */
  public enum Hint {
    WRONG,
    TOO_HIGH,
    TOO_LOW
  }

  /** One wrong answer. */
  public record Guess(Part part, Hint hint, String value) {
    /**
     * Why this guess shows an answer to be wrong too, in the site's words; empty if it does not.
     */
    public Optional<String> objection(String answer) {
      String said = hint == Hint.WRONG ? "wrong" : hint == Hint.TOO_HIGH ? "too high" : "too low";
      if (value.equals(answer)) {
        return Optional.of("the site has already said that " + answer + " is " + said);
      }
      if (hint == Hint.WRONG || !answer.matches("-?\\d+") || !value.matches("-?\\d+")) {
        return Optional.empty();
      }
      int order = new BigInteger(answer).compareTo(new BigInteger(value));
      return (hint == Hint.TOO_HIGH ? order >= 0 : order <= 0)
          ? Optional.of(answer + " is " + said + ", as the site said of " + value)
          : Optional.empty();
    }
  }

  private final Store store;
  private final Path folder;

  Guesses(Store store, Path folder) {
    this.store = store;
    this.folder = folder;
  }

  public SortedSet<PuzzleId> puzzles() {
    return store.medium.puzzles(folder, ".tsv");
  }

  public List<Guess> of(PuzzleId puzzle) {
    return rows(puzzle)
        .read(
            cells ->
                new Guess(
                    Part.of(Integer.parseInt(cells.get(0))),
                    Hint.valueOf(cells.get(1)),
                    cells.get(2)));
  }

  public void add(PuzzleId puzzle, Guess guess) {
    store.update(
        () ->
            rows(puzzle)
                .write(
                    Stream.concat(of(puzzle).stream(), Stream.of(guess))
                        .distinct()
                        .map(
                            each ->
                                List.of(
                                    "" + each.part().number(), each.hint().name(), each.value()))
                        .toList()));
  }

  /** Why the earlier guesses show this answer to be wrong; empty if they do not. */
  public Optional<String> objection(PuzzleId puzzle, Part part, String value) {
    return of(puzzle).stream()
        .filter(guess -> guess.part() == part)
        .flatMap(guess -> guess.objection(value).stream())
        .findFirst();
  }

  private Rows rows(PuzzleId puzzle) {
    return new Rows(store, Disk.fileOf(folder, puzzle, ".tsv"), "part", "hint", "guess");
  }
}
