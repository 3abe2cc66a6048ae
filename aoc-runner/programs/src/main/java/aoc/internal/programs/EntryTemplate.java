package aoc.internal.programs;

import aoc.api.PuzzleId;
import aoc.internal.core.workspace.Manifest;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;

/** A {@code [[program]]} that lacks its name and its year, from which new days get their entry. */
public final class EntryTemplate {
  /**
   * Where a new day goes.
   *
   * @param file its path from the workspace's folder
   * @param entry what the manifest needs in addition, if anything
   */
  public record Placement(String file, Optional<String> entry) {}

  private final String keys;
  private final PuzzleId puzzle;
  private final String file;

  /** Checks the keys now, while an error can still name their line in the template. */
  public EntryTemplate(String keys, PuzzleId puzzle) {
    this.keys = keys;
    this.puzzle = puzzle;
    TomlTable table = Manifest.table(keys);
    RecipeTables.checkKeys(table, List.of("parts", "prints", "parameters", "sandbox"));
    if (!Manifest.table("[[program]]\n" + keys).keySet().stream().allMatch("program"::equals)) {
      throw Manifest.at(
          null, "write a table's keys with dots, as in part1.answer, not under [part1]");
    }
    file = ProgramEntry.fileOf(table, puzzle);
    if (!servesEveryDay(table) || !RecipeTables.isInside(file)) {
      throw Manifest.at(
          table.inputPositionOf("files"),
          "'files' must be a path inside the workspace with {day} or {dd} in it, such as"
              + " \"{year}/day{dd}.rb\"");
    }
  }

  /** An entry of that name that would take the day in already decides where its file goes. */
  public Placement place(String name, TomlTable manifest) {
    List<TomlTable> namesakes =
        (manifest.get("program") instanceof TomlArray entries ? entries.toList() : List.of())
            .stream()
                .map(TomlTable.class::cast)
                .filter(entry -> name.equals(entry.get("name")))
                .filter(entry -> isNumber(entry.get("year"), puzzle.year()))
                .toList();
    Optional<String> theirs =
        namesakes.stream()
            .filter(this::takesTheDay)
            .map(entry -> ProgramEntry.fileOf(entry, puzzle))
            .filter(path -> extension(path).equals(extension(file)))
            .findFirst();
    if (theirs.isPresent()) {
      return new Placement(theirs.get(), Optional.empty());
    }
    // Beside a namesake, an entry for every day could claim the same files.
    String day = namesakes.isEmpty() ? "" : "day = " + puzzle.day() + "\n";
    String head = "\n[[program]]\nname = \"" + name + "\"\nyear = " + puzzle.year() + "\n";
    return new Placement(file, Optional.of(head + day + keys));
  }

  /** The same for a further engine, whose files have a suffix: day01_brute.py. */
  public EntryTemplate variant(String suffix) {
    TomlTable table = Manifest.table(keys);
    String files = "" + table.get("files");
    String stem = files.substring(0, files.length() - extension(files).length());
    return new EntryTemplate(keys.replace(files, stem + suffix + extension(files)), puzzle);
  }

  private static boolean servesEveryDay(TomlTable entry) {
    return entry.get("files") instanceof String files && files.matches(".*\\{(day|dd)}.*");
  }

  private boolean takesTheDay(TomlTable entry) {
    if (entry.get("days") instanceof TomlArray days) {
      return days.toList().stream().anyMatch(day -> isNumber(day, puzzle.day()));
    }
    return entry.contains("day") ? isNumber(entry.get("day"), puzzle.day()) : servesEveryDay(entry);
  }

  private static boolean isNumber(@Nullable Object value, long number) {
    return value instanceof Long written && written == number;
  }

  private static String extension(String path) {
    int dot = path.lastIndexOf('.');
    return dot > path.lastIndexOf('/') ? path.substring(dot) : "";
  }
}
