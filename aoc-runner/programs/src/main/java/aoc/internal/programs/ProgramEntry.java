package aoc.internal.programs;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import aoc.api.BadInputException;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.core.workspace.Manifest;
import aoc.internal.core.workspace.Workspace;
import com.google.auto.service.AutoService;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Reads the {@code [[program]]} entries of {@code aoc.toml}; docs/plugins.md lists their keys. */
public final class ProgramEntry {
  /** The name of the engines that {@code aoc adopt} makes. */
  public static final String ADOPTED = "adopted";

  private static final List<String> KEYS =
      List.of("name", "year", "day", "days", "parts", "prints", "parameters", "sandbox", "except");

  private final TomlTable entry;
  private final TomlPosition start;
  private final Path root;

  private ProgramEntry(TomlTable entry, TomlPosition start, Path root) {
    this.entry = entry;
    this.start = start;
    this.root = root;
  }

  /** The workspace's way in. */
  @AutoService(Manifest.ProgramReader.class)
  public static final class Reader implements Manifest.ProgramReader {
    @Override
    public List<Solver> read(TomlTable toml, Path root, Consumer<BadInputException> complain) {
      if (!(toml.get("program") instanceof TomlArray entries)
          || !entries.toList().stream().allMatch(TomlTable.class::isInstance)) {
        throw Manifest.at(toml.inputPositionOf("program"), "start each program with [[program]]");
      }
      List<Solver> programs = new ArrayList<>();
      SourceTree tree = new SourceTree(root);
      Stage open = new Stage(tree, new Guard(tree, /* isOn= */ false));
      Stage guarded = new Stage(tree, new Guard(tree, /* isOn= */ true));
      for (int i = 0; i < entries.size(); i++) {
        RecipeTables.checkKeys(entries.getTable(i), KEYS);
        try {
          ProgramEntry entry =
              new ProgramEntry(entries.getTable(i), entries.inputPositionOf(i), root);
          programs.addAll(entry.solvers(entry.wantsSandbox() ? guarded : open));
        } catch (BadInputException e) {
          complain.accept(e);
        }
      }
      return programs;
    }
  }

  /** The file that an entry names for a day, whether or not it exists. */
  static String fileOf(TomlTable entry, PuzzleId puzzle) {
    TomlPosition start =
        requireNonNullElse(entry.inputPositionOf("files"), TomlPosition.positionAt(1, 1));
    ProgramEntry program = new ProgramEntry(entry, start, Path.of(""));
    return program.file(new RecipeTables(entry, start, program.parameters()), puzzle);
  }

  private String file(RecipeTables tables, PuzzleId puzzle) {
    return tables.recipe(puzzle, parts().get(0), Recipe.DEFAULT).text(Setting.FILES);
  }

  private List<Solver> solvers(Stage stage) {
    String name = required("name", String.class, "a string");
    int year = number("year");
    RecipeTables tables = new RecipeTables(entry, start, parameters());
    List<Solver> solvers = new ArrayList<>();
    for (PuzzleId puzzle : days(year, tables)) {
      List<Part> parts =
          tables
              .exceptions(puzzle.day())
              .filter(table -> table.contains("parts"))
              .map(table -> new ProgramEntry(table, start, root))
              .orElse(this)
              .parts();
      Map<Part, Recipe> recipes = new EnumMap<>(Part.class);
      for (Part part : parts) {
        boolean comesEarlier = printsBoth() && part == Part.ONE && puzzle.parts().size() == 2;
        recipes.put(
            part,
            tables.recipe(
                puzzle, part, Recipe.DEFAULT.with(Setting.LINE, comesEarlier ? -2L : -1L)));
      }
      solvers.add(new ProgramSolver(puzzle, name, recipes, parameters(), stage));
    }
    return solvers;
  }

  private List<PuzzleId> days(int year, RecipeTables tables) {
    int lastDay = placed("year", () -> PuzzleId.daysIn(year));
    if (entry.contains("day") && entry.contains("days")) {
      throw error("days", "give 'day' or 'days', and not both");
    }
    if (entry.contains("day")) {
      int day = number("day");
      return List.of(placed("day", () -> new PuzzleId(year, day)));
    }
    if (entry.contains("days")) {
      return list("days", Long.class, "a list of days, such as [1, 2, 5]").stream()
          .distinct()
          .map(day -> placed("days", () -> new PuzzleId(year, bounded(day))))
          .toList();
    }
    Function<PuzzleId, String> file = puzzle -> file(tables, puzzle);
    List<PuzzleId> days =
        IntStream.rangeClosed(1, lastDay).mapToObj(day -> new PuzzleId(year, day)).toList();
    if (days.stream().map(file).distinct().count() < lastDay) {
      throw error(
          "files",
          "give 'day', 'days', or 'files' with {day} or {dd} in it, such as \"day{dd}.py\"");
    }
    List<PuzzleId> found =
        days.stream().filter(day -> Files.exists(root.resolve(file.apply(day)))).toList();
    if (found.isEmpty()) {
      throw error("files", "no day has a file such as \"" + file.apply(days.get(0)) + "\"");
    }
    return found;
  }

  private List<Part> parts() {
    return entry.contains("parts")
        ? list("parts", Long.class, "[1], [2] or [1, 2]").stream()
            .map(part -> placed("parts", () -> Part.of(bounded(part))))
            .toList()
        : List.of(Part.values());
  }

  /** Adopted code was not written to be run again and again, so it has one unless it says no. */
  private boolean wantsSandbox() {
    return entry.contains("sandbox")
        ? required("sandbox", Boolean.class, "true or false")
        : ADOPTED.equals(entry.get("name"));
  }

  private boolean printsBoth() {
    String prints = entry.contains("prints") ? required("prints", String.class, "a string") : "one";
    if (!List.of("one", "both").contains(prints)) {
      throw error("prints", "'prints' must be \"one\" or \"both\"");
    }
    return prints.equals("both");
  }

  private List<Parameter> parameters() {
    if (!entry.contains("parameters")) {
      return List.of();
    }
    return required("parameters", TomlTable.class, "a table, such as { preamble = 25 }")
        .entrySet()
        .stream()
        .map(each -> Parameter.of(each.getKey(), each.getValue(), "from " + Workspace.MANIFEST))
        .toList();
  }

  private int number(String key) {
    return bounded(required(key, Long.class, "a number"));
  }

  /** A number too large for an int stays too large, and does not wrap around. */
  private static int bounded(long value) {
    return (int) Math.max(Integer.MIN_VALUE, Math.min(Integer.MAX_VALUE, value));
  }

  private <T> T required(String key, Class<T> type, String shape) {
    Object value = entry.get(key);
    if (!type.isInstance(value)) {
      throw error(
          key,
          value == null
              ? "this program needs '" + key + "': " + shape
              : "'" + key + "' must be " + shape);
    }
    return type.cast(requireNonNull(value));
  }

  private <T> List<T> list(String key, Class<T> type, String shape) {
    List<Object> items = required(key, TomlArray.class, shape).toList();
    if (items.isEmpty() || !items.stream().allMatch(type::isInstance)) {
      throw error(key, "'" + key + "' must be " + shape);
    }
    return items.stream().map(type::cast).toList();
  }

  private <T> T placed(String key, Supplier<T> check) {
    try {
      return check.get();
    } catch (BadInputException e) {
      throw error(key, e.getMessage());
    }
  }

  private BadInputException error(String key, String problem) {
    return Manifest.at(requireNonNullElse(entry.inputPositionOf(key), start), problem);
  }
}
