package aoc.internal.core.store;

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
  public record Guess(Part part, Hint hint, String value) {}

  private final Store store;
  private final Path folder;

  Guesses(Store store, Path folder) {
    this.store = store;
    this.folder = folder;
  }

  public SortedSet<PuzzleId> puzzles() {
    return Disk.puzzles(folder, ".tsv");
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
    for (Guess guess : of(puzzle)) {
      if (guess.part() == part && guess.value().equals(value)) {
        return Optional.of("the site has already said that " + value + " is wrong");
      }
      if (guess.part() == part
          && guess.hint() != Hint.WRONG
          && isInteger(value)
          && isInteger(guess.value())) {
        boolean high = guess.hint() == Hint.TOO_HIGH;
        int order = new BigInteger(value).compareTo(new BigInteger(guess.value()));
        if (high ? order >= 0 : order <= 0) {
          return Optional.of(
              value
                  + " is too "
                  + (high ? "high" : "low")
                  + ", as the site said of "
                  + guess.value());
        }
      }
    }
    return Optional.empty();
  }

  private static boolean isInteger(String text) {
    return text.matches("-?\\d+");
  }

  private Rows rows(PuzzleId puzzle) {
    return new Rows(store, Disk.fileOf(folder, puzzle, ".tsv"), "part", "hint", "guess");
  }
}
