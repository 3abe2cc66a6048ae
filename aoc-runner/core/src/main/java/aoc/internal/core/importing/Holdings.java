package aoc.internal.core.importing;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.importing.Survey.Account;
import aoc.internal.core.importing.Survey.Find;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import aoc.internal.store.Sample;
import aoc.internal.store.Store;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a profile knows of some puzzles, ready for an {@link Importer} to carry into another store.
 * Nothing else of the profile is read, so its token cannot get in.
 */
public record Holdings(
    Account account, List<Find> finds, SortedMap<PuzzleId, List<Sample>> examples) {
  /** Reads it all at once, and throws if a file is damaged. */
  public static Holdings of(Store store, Profile profile, Scope scope) {
    Account account =
        profile
            .account()
            .read()
            .map(id -> new Account("account-" + id, id, /* current= */ true))
            .orElse(Account.UNKNOWN);
    SortedMap<PuzzleId, List<Sample>> examples = new TreeMap<>();
    store.examples().puzzles().stream()
        .filter(scope::contains)
        .forEach(puzzle -> examples.put(puzzle, store.examples().of(puzzle)));
    return new Holdings(
        account,
        profile.inputs().puzzles().stream()
            .filter(scope::contains)
            .map(puzzle -> find(profile, account, puzzle))
            .toList(),
        examples);
  }

  private static Find find(Profile profile, Account account, PuzzleId puzzle) {
    byte[] input = profile.inputs().requireBytes(puzzle);
    Map<Part, String> answers = new TreeMap<>();
    Set<Part> recorded = EnumSet.noneOf(Part.class);
    profile
        .answers()
        .of(puzzle)
        .forEach(
            (part, known) -> {
              answers.put(part, known.value());
              if (known.standing() == Standing.RECORDED) {
                recorded.add(part);
              }
            });
    String name = "%s/%s".formatted(puzzle.year(), profile.inputs().file(puzzle).getFileName());
    return new Find(
        name, account, puzzle, () -> input, answers, recorded, profile.guesses().of(puzzle));
  }
}
