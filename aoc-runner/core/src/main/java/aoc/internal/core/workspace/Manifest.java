package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.api.Solver;
import aoc.internal.core.program.StagedSolver;
import aoc.internal.kit.TextFile;
import aoc.internal.kit.UserFiles;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/**
 * What {@code aoc.toml} says; docs/plugins.md lists its keys.
 *
 * @param spoilers whether a bundled solver's answer may be shown for a part that is not solved
 * @param libraries Maven coordinates, each "group:artifact:version"
 * @param faults what is wrong in the file; the rest of it stands
 */
public record Manifest(
    boolean spoilers,
    List<String> libraries,
    List<String> compilerOptions,
    List<Solver> programs,
    List<BadInputException> faults) {
  static final String COORDINATES = "[\\w.-]+(:[\\w.+-]+){2}";

  private static final List<String> KEYS =
      List.of("spoilers", "libraries", "compiler-options", "program");
  private static final String NO_SPOILERS = "spoilers = false";

  /** Whether some program runs in a scratch copy, as those of {@code aoc adopt} do. */
  boolean hasStagedPrograms() {
    return programs.stream().anyMatch(StagedSolver.class::isInstance);
  }

  static Manifest read(Path root) {
    List<BadInputException> faults = new ArrayList<>();
    String text = "";
    try {
      text =
          TextFile.decode(
                  UserFiles.bytes(
                      root.resolve(Workspace.MANIFEST).toString(), InputStream.nullInputStream()))
              .text();
      // The TOML parser takes longer to start than most solvers take to run.
      if (!text.lines()
          .allMatch(line -> line.isBlank() || line.startsWith("#") || line.equals(NO_SPOILERS))) {
        return parse(text, root, faults);
      }
    } catch (BadInputException e) {
      faults.add(e);
    }
    // A slip elsewhere in the file must not give the answers away.
    boolean hides =
        text.lines()
            .anyMatch(
                line ->
                    line.replace(" ", "").startsWith("spoilers=")
                        && !line.replace(" ", "").startsWith("spoilers=true"));
    return new Manifest(!hides, List.of(), List.of(), List.of(), faults);
  }

  private static Manifest parse(String text, Path root, List<BadInputException> faults) {
    TomlParseResult toml = Toml.parse(text);
    if (toml.hasErrors()) {
      TomlParseError first = toml.errors().get(0);
      throw ProgramEntry.at(first.position(), "" + first.getMessage());
    }
    ProgramEntry.checkKeys(toml, KEYS);
    if (toml.contains("spoilers") && !toml.isBoolean("spoilers")) {
      throw ProgramEntry.at(toml.inputPositionOf("spoilers"), "'spoilers' must be true or false");
    }
    return new Manifest(
        toml.getBoolean("spoilers", () -> true),
        strings(toml, "libraries", COORDINATES, "[\"com.google.guava:guava:33.4.0-jre\"]"),
        strings(toml, "compiler-options", ".+", "[\"--enable-preview\"]"),
        ProgramEntry.programs(toml, root, faults::add),
        faults);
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
    throw ProgramEntry.at(
        toml.inputPositionOf(key), "'" + key + "' must be a list such as " + example);
  }
}
