package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.api.Solver;
import aoc.internal.core.catalog.ServiceLists;
import aoc.internal.kit.Names;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * What {@code aoc.toml} says; docs/plugins.md lists its keys.
 *
 * @param spoilers whether a bundled solver's answer may be shown for a part that is not solved
 * @param language what new days are written in
 * @param libraries Maven coordinates, each "group:artifact:version"
 * @param faults why some programs were left out
 */
public record Manifest(
    boolean spoilers,
    Optional<String> language,
    List<String> libraries,
    List<String> compilerOptions,
    List<Solver> programs,
    List<BadInputException> faults) {
  public static final String COORDINATES = "[\\w.-]+(:[\\w.+-]+){2}";
  static final Manifest DEFAULT =
      new Manifest(false, Optional.empty(), List.of(), List.of(), List.of(), List.of());

  private static final List<String> KEYS =
      List.of("spoilers", "language", "libraries", "compiler-options", "program");
  private static final String NO_SPOILERS = "spoilers = false";

  /** A service, since the module that runs programs is built on this one. */
  public interface ProgramReader {
    /**
     * A solver for each day of each {@code [[program]]}. An entry with a faulty value goes to
     * {@code complain}, and the rest stand.
     *
     * @throws BadInputException at a key that is not known
     */
    List<Solver> read(TomlTable toml, Path root, Consumer<BadInputException> complain);
  }

  static String textIn(Path root) {
    String file = root.resolve(Workspace.MANIFEST).toString();
    return TextFile.decode(UserFiles.bytes(file, InputStream.nullInputStream())).text();
  }

  static Manifest of(String text, Path root) {
    // The TOML parser takes longer to start than most solvers take to run.
    boolean saysNothing =
        text.lines()
            .allMatch(line -> line.isBlank() || line.startsWith("#") || line.equals(NO_SPOILERS));
    return saysNothing ? DEFAULT : parse(text, root);
  }

  /** The keys of a TOML text; throws at its first error. */
  public static TomlTable table(String text) {
    TomlParseResult toml = Toml.parse(text);
    if (toml.hasErrors()) {
      TomlParseError first = toml.errors().get(0);
      throw at(first.position(), "" + first.getMessage());
    }
    return toml;
  }

  private static Manifest parse(String text, Path root) {
    TomlTable toml = table(text);
    checkKeys(toml, KEYS);
    if (toml.contains("language") && !toml.isString("language")) {
      throw at(toml.inputPositionOf("language"), "'language' must be a name such as \"python\"");
    }
    if (toml.contains("spoilers") && !toml.isBoolean("spoilers")) {
      throw at(toml.inputPositionOf("spoilers"), "'spoilers' must be true or false");
    }
    List<BadInputException> faults = new ArrayList<>();
    return new Manifest(
        toml.getBoolean("spoilers", () -> false),
        Optional.ofNullable(toml.getString("language")),
        strings(toml, "libraries", COORDINATES, "[\"com.google.guava:guava:33.4.0-jre\"]"),
        strings(toml, "compiler-options", ".+", "[\"--enable-preview\"]"),
        toml.contains("program") ? programReader().read(toml, root, faults::add) : List.of(),
        faults);
  }

  private static ProgramReader programReader() {
    return ServiceLoader.load(ProgramReader.class, ServiceLists.BUNDLED).findFirst().orElseThrow();
  }

  private static List<String> strings(TomlTable toml, String key, String form, String example) {
    if (!toml.contains(key)) {
      return List.of();
    }
    if (toml.get(key) instanceof TomlArray array
        && array.toList().stream()
            .allMatch(item -> item instanceof String text && text.matches(form))) {
      return array.toList().stream().map(String.class::cast).toList();
    }
    throw at(toml.inputPositionOf(key), "'" + key + "' must be a list such as " + example);
  }

  /** Throws at the first key that is not known, and names the nearest. */
  public static void checkKeys(TomlTable table, List<String> known) {
    for (String key : table.keySet()) {
      if (!known.contains(key) && KEYS.contains(key)) {
        throw at(
            table.inputPositionOf(List.of(key)),
            "'" + key + "' belongs above the first [[program]]");
      } else if (!known.contains(key)) {
        throw at(
            table.inputPositionOf(List.of(key)), Names.unknown("key", key, known).getMessage());
      }
    }
  }

  /** An error at a place in the file. */
  public static BadInputException at(@Nullable TomlPosition position, String problem) {
    return position == null
        ? new BadInputException(problem)
        : new BadInputException(problem, position.line(), position.column());
  }
}
