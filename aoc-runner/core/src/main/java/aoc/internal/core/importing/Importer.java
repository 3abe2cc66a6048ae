package aoc.internal.core.importing;

import static java.util.stream.Collectors.groupingBy;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.importing.Survey.Account;
import aoc.internal.core.importing.Survey.Find;
import aoc.internal.core.importing.Survey.Remark;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Change;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Carries a survey's finds into the store, keeping each account in a profile of its own. */
public final class Importer {
  /** An input that is now in the store. */
  public record Taken(String file, String profile, PuzzleId puzzle, Change change, int answers) {}

  /** What an import did, or would do. A conflict is something that only --force would replace. */
  public record Outcome(
      List<Taken> taken, List<Remark> skipped, List<Remark> unplaced, List<Remark> conflicts) {}

  private final Store store;
  private final Profile chosen;
  private final boolean force;
  private final boolean dryRun;

  public Importer(Store store, Profile chosen, boolean force, boolean dryRun) {
    this.store = store;
    this.chosen = chosen;
    this.force = force;
    this.dryRun = dryRun;
  }

  public Outcome run(Survey survey) {
    Outcome outcome =
        new Outcome(
            new ArrayList<>(),
            new ArrayList<>(survey.skipped()),
            new ArrayList<>(survey.unplaced()),
            new ArrayList<>());
    Map<Account, List<Find>> byAccount =
        survey.finds().stream()
            .collect(groupingBy(Find::account, LinkedHashMap::new, Collectors.toList()));
    byAccount.forEach(
        (account, finds) -> {
          Profile profile = profileFor(account, byAccount.size() == 1);
          if (!dryRun && !account.id().isEmpty() && !profile.exists()) {
            profile.account().write(account.id());
          }
          finds.stream()
              .collect(groupingBy(Find::puzzle, TreeMap::new, Collectors.toList()))
              .values()
              .forEach(rivals -> takeOneOf(rivals, profile, outcome));
        });
    return outcome;
  }

  private Profile profileFor(Account account, boolean alone) {
    Predicate<Profile> holdsIt =
        profile -> profile.account().read().equals(Optional.of(account.id()));
    boolean free = account.id().isEmpty() || chosen.account().read().isEmpty();
    if (holdsIt.test(chosen) || (free && (alone || account.current()))) {
      return chosen;
    }
    String label = account.label();
    return store.profiles().stream()
        .filter(holdsIt)
        .findFirst()
        .orElseGet(() -> store.profile(label.length() > 64 ? "account-" + account.id() : label));
  }

  /** Several files may claim one puzzle; that is fine only if they hold the same text. */
  private void takeOneOf(List<Find> rivals, Profile profile, Outcome outcome) {
    Map<Find, Input> readable = new LinkedHashMap<>();
    for (Find find : rivals) {
      try {
        readable.put(find, UserFiles.decode(find.bytes().get()));
      } catch (BadInputException e) {
        outcome.skipped().add(new Remark(find.file(), e.getMessage()));
      }
    }
    boolean ambiguous = readable.values().stream().map(Input::text).distinct().count() > 1;
    readable.forEach(
        (find, input) -> {
          if (ambiguous) {
            String advice = ": import each folder with its own --profile";
            outcome
                .unplaced()
                .add(new Remark(find.file(), "different files claim " + find.puzzle() + advice));
          } else {
            take(find, input, profile, outcome);
          }
        });
  }

  private void take(Find find, Input input, Profile profile, Outcome outcome) {
    PuzzleId puzzle = find.puzzle();
    Change change = profile.inputs().preview(puzzle, input);
    String clash = "profile '" + profile.name() + "' has a different ";
    if (change == Change.REPLACED && !force) {
      outcome.conflicts().add(new Remark(find.file(), clash + "input for " + puzzle));
      return;
    }
    Map<Part, String> answers = new TreeMap<>();
    for (Part part : puzzle.parts()) {
      String value = find.answers().get(part);
      if (value == null) {
        continue;
      }
      if (force || profile.answers().preview(puzzle, input, part, value) != Change.REPLACED) {
        answers.put(part, value);
      } else {
        outcome
            .conflicts()
            .add(new Remark(find.file(), clash + "answer for " + puzzle + " " + part));
      }
    }
    if (!dryRun) {
      store.update(
          () -> {
            profile.inputs().add(puzzle, find.bytes().get(), force);
            answers.forEach(
                (part, value) ->
                    profile.answers().set(puzzle, part, value, Standing.CONFIRMED, force));
            find.guesses().forEach(guess -> profile.guesses().add(puzzle, guess));
          });
    }
    outcome.taken().add(new Taken(find.file(), profile.name(), puzzle, change, answers.size()));
  }
}
