package aoc.internal.store;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.internal.kit.StandIns;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;

/** A profile's inputs, kept byte for byte. One that is replaced or removed moves to "replaced". */
public final class Inputs {
  private final Store store;
  private final String profile;
  private final Path current;
  private final Path replaced;

  Inputs(Store store, String profile, Path profileFolder) {
    this.store = store;
    this.profile = profile;
    this.current = profileFolder.resolve("inputs");
    this.replaced = profileFolder.resolve("replaced");
  }

  public SortedSet<PuzzleId> puzzles() {
    return store.medium.puzzles(current, ".txt");
  }

  /** The puzzles whose input can be read. {@code trouble} hears what is wrong with each other. */
  public SortedSet<PuzzleId> readable(Consumer<String> trouble) {
    SortedSet<PuzzleId> readable = new TreeSet<>();
    for (PuzzleId puzzle : puzzles()) {
      try {
        require(puzzle);
        readable.add(puzzle);
      } catch (StoreException | BadInputException e) {
        trouble.accept("" + e.getMessage());
      }
    }
    return readable;
  }

  /** Whether there is a file, and it is no mere {@linkplain StandIns stand-in} for the input. */
  public boolean has(PuzzleId puzzle) {
    return bytes(puzzle).filter(bytes -> StandIns.identify(bytes).isEmpty()).isPresent();
  }

  public Path file(PuzzleId puzzle) {
    return Disk.fileOf(current, puzzle, ".txt");
  }

  public Optional<Input> get(PuzzleId puzzle) {
    try {
      return bytes(puzzle).map(UserFiles::decode);
    } catch (BadInputException e) {
      throw new StoreException(file(puzzle) + " is damaged: " + e.getMessage());
    }
  }

  /** The input, or an error that says how to add it. */
  public Input require(PuzzleId puzzle) {
    return get(puzzle)
        .orElseThrow(
            () -> new BadInputException(Disk.brokenLink(file(puzzle)).orElse(missing(puzzle))));
  }

  /** The same, byte for byte as it was stored. */
  public byte[] requireBytes(PuzzleId puzzle) {
    require(puzzle);
    return bytes(puzzle).orElseThrow();
  }

  /** Says that there is no input, and how to add one. */
  public String missing(PuzzleId puzzle) {
    return "profile '"
        + profile
        + "' has no input for "
        + puzzle
        + "; add it with: aoc input add "
        + puzzle.year()
        + " "
        + puzzle.day()
        + " FILE"
        + store.profile(profile).option();
  }

  /** What {@link #add} would do if forced. */
  public Change preview(PuzzleId puzzle, Input input) {
    return bytes(puzzle)
        .filter(old -> StandIns.identify(old).isEmpty())
        .map(old -> hash(old).equals(Hashes.of(input.text())) ? Change.UNCHANGED : Change.REPLACED)
        .orElse(Change.ADDED);
  }

  /** Stores a file's bytes. Replacing a different input needs {@code force}. */
  public Change add(PuzzleId puzzle, byte[] bytes, boolean force) {
    Input input = UserFiles.decode(bytes);
    return store.locked(
        () -> {
          Change change = preview(puzzle, input);
          if (change == Change.REPLACED && !force) {
            throw new BadInputException(
                "profile '"
                    + profile
                    + "' has a different input for "
                    + puzzle
                    + "; use --force to replace it (the old one is kept), or another --profile");
          }
          if (change != Change.UNCHANGED) {
            if (store.medium.exists(file(puzzle))) {
              keep(puzzle);
            }
            store.medium.write(file(puzzle), bytes);
          }
          return change;
        });
  }

  /** Takes an input out of use, and returns where it is kept. */
  public Path remove(PuzzleId puzzle) {
    return store.locked(
        () -> {
          Path kept = keep(puzzle);
          store.medium.delete(file(puzzle));
          return kept;
        });
  }

  /** Whether the input with this hash was replaced or removed on purpose. */
  boolean wasReplaced(PuzzleId puzzle, String hash) {
    return store.medium.exists(keptFile(puzzle, hash));
  }

  private Path keep(PuzzleId puzzle) {
    byte[] bytes =
        bytes(puzzle)
            .orElseThrow(
                () ->
                    new BadInputException("profile '" + profile + "' has no input for " + puzzle));
    Path kept = keptFile(puzzle, hash(bytes));
    store.medium.write(kept, bytes);
    return kept;
  }

  private Path keptFile(PuzzleId puzzle, String hash) {
    return Disk.fileOf(replaced, puzzle, "-" + hash.substring(0, 16) + ".txt");
  }

  private Optional<byte[]> bytes(PuzzleId puzzle) {
    return store.medium.bytes(file(puzzle), Input.MAX_BYTES);
  }

  /** The hash of the text. A damaged file has none, and must still be replaceable. */
  private static String hash(byte[] bytes) {
    try {
      return Hashes.of(TextFile.decode(bytes).text());
    } catch (BadInputException e) {
      return Hashes.of(HexFormat.of().formatHex(bytes));
    }
  }
}
