package aoc.internal.store;

import aoc.api.PuzzleId;
import java.nio.file.Path;

/** One person's or one account's part of the store. */
public final class Profile {
  private final Store store;
  private final String name;
  private final Path folder;

  Profile(Store store, String name, Path folder) {
    this.store = store;
    this.name = name;
    this.folder = folder;
  }

  public String name() {
    return name;
  }

  public boolean exists() {
    return store.medium.isFolder(folder);
  }

  public Inputs inputs() {
    return new Inputs(store, name, folder);
  }

  public Answers answers() {
    return new Answers(store, inputs(), folder.resolve("answers"));
  }

  public Guesses guesses() {
    return new Guesses(store, folder.resolve("guesses"));
  }

  /** The site's number for the account that this profile belongs to. */
  public Note account() {
    return note("account");
  }

  /** The session token that 'aoc login' stored. */
  public Note token() {
    return note("token");
  }

  /** The time until which the site takes no answer from this account. */
  public Note lockOut() {
    return note("locked-out-until");
  }

  /** The stars that the site is known to have given for a puzzle. */
  public int stars(PuzzleId puzzle) {
    return Math.min(2, note("stars", puzzle, ".txt").read().orElse("").length());
  }

  /** The same, or the number of confirmed answers if that is more, as after an import. */
  public int earnedStars(PuzzleId puzzle) {
    long confirmed =
        answers().of(puzzle).values().stream()
            .filter(answer -> answer.standing() == KnownAnswer.Standing.CONFIRMED)
            .count();
    return Math.max(stars(puzzle), (int) confirmed);
  }

  /** Records stars; the site never takes one back. */
  public void awardStars(PuzzleId puzzle, int stars) {
    store.update(
        () -> {
          if (stars > stars(puzzle)) {
            note("stars", puzzle, ".txt").write("*".repeat(stars));
          }
        });
  }

  /** A small text of this profile. */
  public Note note(String noteName) {
    return new Note(store, folder.resolve(noteName));
  }

  /** A small text of this profile, for one puzzle. */
  public Note note(String kind, PuzzleId puzzle, String suffix) {
    return new Note(store, Disk.fileOf(folder.resolve(kind), puzzle, suffix));
  }

  /** What a suggested command needs in order to reach this profile. */
  public String option() {
    return name.equals(Store.DEFAULT_PROFILE) ? "" : " --profile " + name;
  }
}
