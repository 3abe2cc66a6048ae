package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.internal.kit.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The folder that holds everything a user keeps; docs/store.md gives its layout.
 *
 * <p>Every file is replaced atomically, so readers need no lock. Writers hold one, so that what
 * they read before deciding is still true when they write. Reading never creates anything.
 */
public final class Store {
  /** The profile that is used when none is named. */
  public static final String DEFAULT_PROFILE = "default";

  private static final int FORMAT = 1;

  final Medium medium;
  private final Path home;

  private Store(Path home, Medium medium) {
    this.home = home;
    this.medium = medium;
  }

  /** Opens a store, which need not exist yet; refuses one in a format that it does not know. */
  public static Store open(Path home) {
    return checked(new Store(home.toAbsolutePath(), new HomeFolder(home.toAbsolutePath())));
  }

  /**
   * A store that reads and writes the entries of a map, such as
   * "profiles/default/inputs/2020/17.txt". It is for inputs, answers, guesses and examples, and has
   * no place for a secret or a plugin.
   *
   * @param name what messages call it
   */
  public static Store inMemory(Path name, SortedMap<String, byte[]> files) {
    return checked(new Store(name, new Memory(name, files)));
  }

  private static Store checked(Store store) {
    Path home = store.home;
    String format = store.note("format").read().orElse("" + FORMAT);
    if (!format.equals("" + FORMAT)) {
      throw new StoreException(
          format.matches("[0-9]+")
              ? "the store "
                  + home
                  + " has format "
                  + format
                  + ", but this aoc reads format "
                  + FORMAT
                  + ": upgrade aoc"
              : home.resolve("format")
                  + " is damaged: it should hold the store's format number, "
                  + FORMAT);
    }
    return store;
  }

  /** {@code AOC_HOME}, or else the platform's folder for per-user data. */
  public static Path locate(Map<String, String> environment) {
    Function<String, Optional<Path>> folder =
        name ->
            Optional.ofNullable(environment.get(name))
                .filter(value -> !value.isEmpty())
                .map(Path::of);
    return folder
        .apply("AOC_HOME")
        .orElseGet(
            () -> {
              Path user = folder.apply("HOME").orElse(Path.of(System.getProperty("user.home")));
              String system = System.getProperty("os.name");
              Path data;
              if (system.startsWith("Windows")) {
                data = folder.apply("LOCALAPPDATA").orElse(user);
              } else if (system.startsWith("Mac")) {
                data = user.resolve("Library/Application Support");
              } else {
                data =
                    folder
                        .apply("XDG_DATA_HOME")
                        .filter(Path::isAbsolute)
                        .orElse(user.resolve(".local/share"));
              }
              return data.resolve("aoc");
            })
        .toAbsolutePath();
  }

  public Path home() {
    return home;
  }

  /** A profile, which comes into being with its first write. */
  public Profile profile(String name) {
    Path folder = home.resolve("profiles");
    WindowsNames.check("profile", checkedName("profile", name), folder);
    return new Profile(this, name, folder.resolve(name));
  }

  /** The profiles that exist, by name. */
  public List<Profile> profiles() {
    Path folder = home.resolve("profiles");
    return medium.names(folder).stream()
        .filter(name -> isName(name) && medium.isFolder(folder.resolve(name)))
        .map(name -> new Profile(this, name, folder.resolve(name)))
        .toList();
  }

  public Examples examples() {
    return new Examples(this, home.resolve("examples"));
  }

  public InstalledPlugins plugins() {
    return new InstalledPlugins(this, home.resolve("plugins"));
  }

  /** The folders whose files decide what a run of this profile does. */
  public List<Path> dataFolders(String profile) {
    Path folder = home.resolve("profiles").resolve(profile);
    return List.of(home.resolve("examples"), folder.resolve("inputs"), folder.resolve("answers"));
  }

  /** A small text that belongs to no profile. */
  public Note note(String name) {
    return new Note(this, home.resolve(name));
  }

  /** Runs an action while no other process writes. It may be nested. */
  public <T> T locked(Supplier<T> action) {
    return medium.locked(
        () -> {
          if (!medium.exists(home.resolve("format"))) {
            medium.write(home.resolve("format"), (FORMAT + "\n").getBytes(UTF_8));
          }
          return action.get();
        });
  }

  /** Like {@link #locked}, for an action without a result. */
  public void update(Runnable action) {
    locked(
        () -> {
          action.run();
          return true;
        });
  }

  /** Runs an action under a lock of its own, which leaves the store free for writers. */
  public <T> T exclusively(String lockName, Supplier<T> action) {
    return Locks.holding(home.resolve("." + lockName + ".lock"), action);
  }

  /** Decoded like an input, since people edit these files with whatever editor they have. */
  Optional<Input> text(Path file) {
    try {
      return medium.bytes(file, Input.MAX_BYTES).map(TextFile::decode);
    } catch (BadInputException e) {
      throw new StoreException(file + " is damaged: " + e.getMessage());
    }
  }

  /** Refuses a name that would not be one plain file name. */
  static String checkedName(String kind, String name) {
    if (!isName(name)) {
      throw new BadInputException(
          "'"
              + name
              + "' cannot name a "
              + kind
              + ": use up to 64 letters, digits, dots, dashes and underscores, starting with a letter or digit");
    }
    return name;
  }

  private static boolean isName(String name) {
    return !name.isEmpty()
        && name.length() <= 64
        && Character.isLetterOrDigit(name.charAt(0))
        && name.chars().allMatch(c -> Character.isLetterOrDigit(c) || ".-_".indexOf(c) >= 0);
  }
}
