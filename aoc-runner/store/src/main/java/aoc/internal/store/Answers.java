package aoc.internal.store;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.store.KnownAnswer.Standing;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A profile's known answers. Each is tied to the hash of an input, and judges no other. */
public final class Answers {
  private static final int LONGEST = 1_000_000;

  private final Store store;
  private final Inputs inputs;
  private final Path folder;

  Answers(Store store, Inputs inputs, Path folder) {
    this.store = store;
    this.inputs = inputs;
    this.folder = folder;
  }

  public SortedSet<PuzzleId> puzzles() {
    return store.medium.puzzles(folder, ".tsv");
  }

  /** The answers for exactly this input. */
  public Map<Part, KnownAnswer> of(PuzzleId puzzle, Input input) {
    Map<Part, KnownAnswer> found = new TreeMap<>();
    List<KnownAnswer> all = rows(puzzle).read(KnownAnswer::parse);
    String hash = all.isEmpty() ? "" : Hashes.of(input.text());
    for (KnownAnswer known : all) {
      if (known.standing() != Standing.REPLACED && known.hash().equals(hash)) {
        found.put(known.part(), known);
      }
    }
    return found;
  }

  /** The answers for the stored input. */
  public Map<Part, KnownAnswer> of(PuzzleId puzzle) {
    return inputs.get(puzzle).map(input -> of(puzzle, input)).orElse(Map.of());
  }

  /** Answers whose input was edited or deleted behind the store's back. */
  public List<KnownAnswer> orphans(PuzzleId puzzle) {
    String hash = inputs.get(puzzle).map(input -> Hashes.of(input.text())).orElse("");
    return rows(puzzle).read(KnownAnswer::parse).stream()
        .filter(known -> known.standing() != Standing.REPLACED && !known.hash().equals(hash))
        .filter(known -> !inputs.wasReplaced(puzzle, known.hash()))
        .toList();
  }

  /** Throws a {@link BadInputException} if the value is one that {@link #set} refuses. */
  public static void check(String value) {
    if (value.isBlank()) {
      throw new BadInputException("the answer is blank");
    }
    if (value.length() > LONGEST) {
      throw new BadInputException(
          "the answer has " + value.length() + " characters, and the limit is " + LONGEST);
    }
  }

  /** What {@link #set} would do if forced, were this the stored input. */
  public Change preview(PuzzleId puzzle, Input input, Part part, String value) {
    KnownAnswer old = of(puzzle, input).get(part);
    return old == null
        ? Change.ADDED
        : old.value().equals(value) ? Change.UNCHANGED : Change.REPLACED;
  }

  /** Sets the answer for the stored input. Replacing a different one needs {@code force}. */
  public Change set(PuzzleId puzzle, Part part, String value, Standing standing, boolean force) {
    if (!puzzle.parts().contains(part)) {
      throw new BadInputException(puzzle + " has no " + part + ": the last day has one answer");
    }
    check(value);
    return store.locked(
        () -> {
          Input input =
              inputs
                  .get(puzzle)
                  .orElseThrow(
                      () ->
                          new BadInputException(
                              "an answer belongs to an input, and " + inputs.missing(puzzle)));
          KnownAnswer old = of(puzzle, input).get(part);
          KnownAnswer fresh = new KnownAnswer(part, Hashes.of(input.text()), standing, value);
          if (old == null) {
            rewrite(puzzle, null, List.of(fresh));
            return Change.ADDED;
          }
          if (old.value().equals(value)) {
            if (standing == Standing.CONFIRMED && old.standing() != standing) {
              rewrite(puzzle, old, List.of(fresh));
            }
            return Change.UNCHANGED;
          }
          if (!force) {
            throw new BadInputException(
                puzzle
                    + " "
                    + part
                    + " already has the "
                    + old.standing()
                    + " answer "
                    + old.value()
                    + "; use --force to replace it (the old one is kept)");
          }
          rewrite(puzzle, old, List.of(old.with(Standing.REPLACED), fresh));
          return Change.REPLACED;
        });
  }

  /** Takes a part's answer out of use, with any that lost their input; they stay in the file. */
  public List<KnownAnswer> remove(PuzzleId puzzle, Part part) {
    return store.locked(
        () -> {
          List<KnownAnswer> removed =
              Stream.concat(of(puzzle).values().stream(), orphans(puzzle).stream())
                  .filter(known -> known.part() == part)
                  .toList();
          removed.forEach(old -> rewrite(puzzle, old, List.of(old.with(Standing.REPLACED))));
          return removed;
        });
  }

  private void rewrite(PuzzleId puzzle, @Nullable KnownAnswer dropped, List<KnownAnswer> added) {
    List<KnownAnswer> all = new ArrayList<>(rows(puzzle).read(KnownAnswer::parse));
    all.remove(dropped);
    all.addAll(added);
    rows(puzzle).write(all.stream().map(KnownAnswer::cells).toList());
  }

  private Rows rows(PuzzleId puzzle) {
    return new Rows(
        store, Disk.fileOf(folder, puzzle, ".tsv"), "part", "input-sha256", "standing", "answer");
  }
}
