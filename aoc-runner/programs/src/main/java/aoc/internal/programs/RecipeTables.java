package aoc.internal.programs;

import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.workspace.Manifest;
import aoc.internal.kit.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * Reads the recipes of a {@code [[program]]}. Up to four tables speak for a part, and the later one
 * wins: the entry, its {@code part2}, its {@code except.7}, and the {@code part2} of that.
 */
final class RecipeTables {
  private static final List<String> SETTINGS =
      Stream.of(Setting.values()).map(Setting::key).toList();
  private static final List<String> PART_TABLES = List.of("part1", "part2");

  private static final Pattern PLACEHOLDER = Pattern.compile("\\{[A-Za-z][\\w-]*}");

  private final TomlTable entry;
  private final TomlPosition start;
  private final List<String> placeholders =
      new ArrayList<>(
          List.of(
              "{file}",
              "{input}",
              "{build}",
              "{part}",
              "{year}",
              "{day}",
              "{dd}",
              AnswerPattern.PICTURE));

  RecipeTables(TomlTable entry, TomlPosition start, List<Parameter> parameters) {
    this.entry = entry;
    this.start = start;
    parameters.forEach(parameter -> placeholders.add("{" + parameter.name() + "}"));
  }

  /** The table of a day's exceptions. */
  Optional<TomlTable> exceptions(int day) {
    return table(entry, "except").flatMap(days -> table(days, "" + day));
  }

  Recipe recipe(PuzzleId puzzle, Part part, Recipe defaults) {
    Recipe recipe = defaults;
    for (TomlTable table :
        Stream.concat(Stream.of(entry), exceptions(puzzle.day()).stream()).toList()) {
      recipe = overlay(recipe, table);
      Optional<TomlTable> ofPart = table(table, "part" + part.number());
      recipe = ofPart.isPresent() ? overlay(recipe, ofPart.get()) : recipe;
    }
    if (recipe.runsOnJvm() != recipe.words(Setting.COMMAND).isEmpty()) {
      throw Manifest.at(
          start,
          "day "
              + puzzle.day()
              + " of this program needs either 'command' or 'main', and not both");
    }
    if (recipe.runsInPlace() && !recipe.words(Setting.INPUT).equals(List.of(Scratch.STDIN))) {
      throw Manifest.at(
          start,
          "a program that runs in place gets its input on stdin or as {input}, so that no file of yours is overwritten: remove 'input' or 'in-place'");
    }
    boolean hasDriver = !recipe.text(Setting.DRIVER).isEmpty();
    if (hasDriver && recipe.text(Setting.DRIVER_FILE).isEmpty()) {
      throw Manifest.at(start, "'driver' needs 'driver-file', the source that it is added to");
    }
    if ((hasDriver || recipe.rebuilds()) && recipe.buildSteps().isEmpty()) {
      throw Manifest.at(start, "'driver' and 'rebuild' are for a program that has a 'build'");
    }
    if (recipe.rebuilds() && recipe.runsInPlace()) {
      throw Manifest.at(start, "'rebuild' needs a copy to build in: remove it, or 'in-place'");
    }
    return recipe.filled(Placeholders.of(puzzle, part));
  }

  /** Checks the keys of an entry or of a day's exceptions, and of all the tables inside. */
  static void checkKeys(TomlTable table, List<String> ownKeys) {
    Manifest.checkKeys(
        table, Stream.of(ownKeys, SETTINGS, PART_TABLES).flatMap(List::stream).toList());
    PART_TABLES.forEach(
        key -> table(table, key).ifPresent(part -> Manifest.checkKeys(part, SETTINGS)));
    table(table, "except").ifPresent(RecipeTables::checkExceptions);
  }

  private static void checkExceptions(TomlTable days) {
    for (String day : days.keySet()) {
      if (!day.matches("[1-9]|1\\d|2[0-5]")) {
        throw Manifest.at(
            days.inputPositionOf(List.of(day)),
            "'except' takes a day's number, as in [program.except.7], and not '" + day + "'");
      }
      checkKeys(table(days, day).orElseThrow(), List.of("parts"));
    }
  }

  private static Optional<TomlTable> table(TomlTable parent, String key) {
    if (parent.contains(key) && !parent.isTable(key)) {
      throw Manifest.at(parent.inputPositionOf(key), "'" + key + "' must be a table of keys");
    }
    return Optional.ofNullable(parent.getTable(key));
  }

  private Recipe overlay(Recipe below, TomlTable table) {
    Recipe recipe = below;
    for (Setting setting : Setting.values()) {
      Object written = table.get(setting.key());
      if (written != null) {
        TomlPosition position = table.inputPositionOf(setting.key());
        Object value = inFullForm(setting, plain(written));
        if (!fits(setting, value)) {
          throw Manifest.at(position, "'" + setting.key() + "' must be " + setting.shape());
        }
        checkPlaceholders(value, position);
        recipe = recipe.with(setting, value);
      }
    }
    return recipe;
  }

  private static Object plain(Object value) {
    return value instanceof TomlArray array
        ? array.toList().stream().map(RecipeTables::plain).toList()
        : value;
  }

  /** A list of one may be written without its brackets. */
  private static Object inFullForm(Setting setting, Object value) {
    return switch (setting) {
      case INPUT, KEEP, CALL -> value instanceof String ? List.of(value) : value;
      case BUILD ->
          isWords(value, word -> true) && !value.equals(List.of()) ? List.of(value) : value;
      default -> value;
    };
  }

  private static boolean fits(Setting setting, Object value) {
    return switch (setting) {
      case FILES, MAIN, DRIVER -> value instanceof String;
      case FOLDER, DRIVER_FILE -> value instanceof String path && isInside(path);
      case ANSWER -> value instanceof String text && AnswerPattern.isWellFormed(text);
      case COMMAND, ARGUMENTS, CALL -> isWords(value, word -> true);
      case KEEP -> isWords(value, RecipeTables::isInside);
      case INPUT -> isWords(value, Scratch::isPlace) && !value.equals(List.of());
      case LIBRARIES -> isWords(value, word -> word.matches(Manifest.COORDINATES));
      case BUILD ->
          value instanceof List<?> steps
              && steps.stream()
                  .allMatch(step -> isWords(step, word -> true) && !step.equals(List.of()));
      case JAVA -> value instanceof Long version && version >= 0 && version < 1000;
      case LINE -> value instanceof Long line && line != 0 && line == line.intValue();
      case FINAL_NEWLINE, IN_PLACE, REBUILD -> value instanceof Boolean;
    };
  }

  private static boolean isWords(Object value, Predicate<String> check) {
    return value instanceof List<?> list
        && list.stream().allMatch(item -> item instanceof String word && check.test(word));
  }

  static boolean isInside(String path) {
    return Scratch.isPlace("~/" + path + "/file") && !path.startsWith("/");
  }

  /** Braces also occur in scripts, as in <code>${HOME}</code> or awk's, which are left alone. */
  private void checkPlaceholders(Object value, @Nullable TomlPosition position) {
    if (value instanceof List<?> list
        && !(list.size() > 1 && list.get(0).toString().matches(".*(awk|jq)"))) {
      list.forEach(item -> checkPlaceholders(item, position));
    } else if (value instanceof String word && !word.matches("(?s).*[$'\"();|].*")) {
      for (MatchResult found : PLACEHOLDER.matcher(word).results().toList()) {
        if (!placeholders.contains(found.group())) {
          throw Manifest.at(
              position,
              "" + Names.unknown("placeholder", found.group(), placeholders).getMessage());
        }
      }
    }
  }
}
