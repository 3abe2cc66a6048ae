package aoc.internal.core.pack;

import aoc.api.BadInputException;
import aoc.internal.store.Note;
import aoc.internal.store.Store;
import java.util.Map;
import java.util.Optional;

/** Where the key is: in {@code AOC_KEY}, or else in the store, which has one for all profiles. */
public record Keyring(Store store, Map<String, String> environment) {
  public static final String VARIABLE = "AOC_KEY";

  /** An empty variable is no key: that is what CI gives for a secret that is not set. */
  public Optional<Key> find() {
    return Optional.ofNullable(environment.get(VARIABLE))
        .filter(text -> !text.isBlank())
        .map(text -> Key.in(text, VARIABLE))
        .or(this::stored);
  }

  /** The key, for opening a pack. */
  public Key require() {
    return find()
        .orElseThrow(
            () ->
                new BadInputException(
                    "there is no key to open the pack with. 'aoc key' prints it on the computer that"
                        + " made the pack; put it in AOC_KEY, or store it with 'aoc key --set'"));
  }

  /** The key, after making and storing one if there is none. */
  public Key findOrMake() {
    return find().orElseGet(() -> store.locked(() -> stored().orElseGet(this::make)));
  }

  /** Stores a key. Another one is never replaced, since its packs could not be opened again. */
  public void keep(Key key) {
    store.update(
        () -> {
          if (stored().filter(old -> !old.secret().equals(key.secret())).isPresent()) {
            throw new BadInputException(
                "the store has another key, which its packs need. Use AOC_KEY for this one, or move "
                    + note().file()
                    + " away first");
          }
          note().writeSecret(key.secret());
        });
  }

  private Key make() {
    note().writeSecret(Key.invent());
    return stored().orElseThrow();
  }

  private Optional<Key> stored() {
    return note().read().map(text -> Key.in(text, note().file().toString()));
  }

  private Note note() {
    return store.note("key");
  }
}
