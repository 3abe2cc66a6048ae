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
import aoc.internal.store.KnownAnswer;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import aoc.internal.store.Sample;
import aoc.internal.store.Store;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Carries what a survey found, or what another store holds, into the store, keeping each account in
 * a profile of its own.
 */
public final class Importer {
  /** An input that is now in the store. */
  public record Taken(String file, String profile, PuzzleId puzzle, Change change, int answers) {}

  /**
   * Something that only --force would replace.
   *
   * @param what such as "input for 2020 day 1"
   */
  public record Conflict(String file, String profile, String what) {
    public Remark remark() {
      return new Remark(file, "profile '" + profile + "' has a different " + what);
    }
  }

  /** What an import did, or would do. */
  public record Outcome(
      List<Taken> taken, List<Remark> skipped, List<Remark> unplaced, List<Conflict> conflicts) {}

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
    takeAll(survey.finds(), outcome);
    return outcome;
  }

  public Outcome run(Holdings holdings) {
    Outcome outcome =
        new Outcome(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    takeAll(holdings.finds(), outcome);
    holdings
        .examples()
        .forEach(
            (puzzle, samples) -> samples.forEach(sample -> takeExample(puzzle, sample, outcome)));
    return outcome;
  }

  private void takeAll(List<Find> all, Outcome outcome) {
    Map<Account, List<Find>> byAccount =
        all.stream().collect(groupingBy(Find::account, LinkedHashMap::new, Collectors.toList()));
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
    if (change == Change.REPLACED && !force) {
      outcome.conflicts().add(new Conflict(find.file(), profile.name(), "input for " + puzzle));
      return;
    }
    Map<Part, String> answers = new TreeMap<>();
    for (Part part : puzzle.parts()) {
      String value = find.answers().get(part);
      if (value == null
          || (find.recorded().contains(part) && isConfirmed(profile, find, input, part))) {
        continue;
      }
      if (force || profile.answers().preview(puzzle, input, part, value) != Change.REPLACED) {
        answers.put(part, value);
      } else {
        outcome
            .conflicts()
            .add(new Conflict(find.file(), profile.name(), "answer for " + puzzle + " " + part));
      }
    }
    if (!dryRun) {
      store.update(
          () -> {
            profile.inputs().add(puzzle, find.bytes().get(), force);
            answers.forEach(
                (part, value) ->
                    profile
                        .answers()
                        .set(
                            puzzle,
                            part,
                            value,
                            find.recorded().contains(part) ? Standing.RECORDED : Standing.CONFIRMED,
                            force));
            find.guesses().forEach(guess -> profile.guesses().add(puzzle, guess));
          });
    }
    outcome.taken().add(new Taken(find.file(), profile.name(), puzzle, change, answers.size()));
  }

  /** A recorded answer has nothing to add to a confirmed one, and never replaces it. */
  private static boolean isConfirmed(Profile profile, Find find, Input input, Part part) {
    KnownAnswer known = profile.answers().of(find.puzzle(), input).get(part);
    return known != null && known.standing() == Standing.CONFIRMED;
  }

  private void takeExample(PuzzleId puzzle, Sample sample, Outcome outcome) {
    for (Part part : sample.answers().keySet()) {
      if (!force && store.examples().clashes(puzzle, sample, part)) {
        String what = "answer for an example of " + puzzle + " " + part;
        outcome.conflicts().add(new Conflict(sample.name(), chosen.name(), what));
      } else if (!dryRun) {
        store.examples().merge(puzzle, sample, part, force);
      }
    }
  }
}
