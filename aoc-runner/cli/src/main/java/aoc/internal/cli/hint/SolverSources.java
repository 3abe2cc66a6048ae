package aoc.internal.cli.hint;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.PuzzleId;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Finds the sources of the bundled solvers, which ship beside their classes under such names as
 * {@code aoc/year2021/Day05.java}. A day that is written elsewhere has {@code Day05.sources} there
 * instead, which lists its files, the one with the header first.
 */
final class SolverSources {
  /** A source, and its path in its jar. */
  record File(String path, String text) {}

  private static final Pattern NOT_CODE =
      Pattern.compile("(?s)/\\*.*?\\*/|//[^\n]*|\"\"\".*?\"\"\"|'\\\\?.'|\"([^\"\\\\]|\\\\.)*+\"");
  private static final Pattern TYPE = Pattern.compile("(?<![\\w.])[A-Z]\\w*");
  private static final Pattern DECLARED =
      Pattern.compile("\\b(?:class|record|enum|interface) (\\w+)");
  private static final Pattern IMPORTED = Pattern.compile("import (?:static )?([a-z0-9.]+\\w+)");
  private static final Pattern OF_A_DAY = Pattern.compile(".*/Day\\d\\d(Plain)?\\.java");

  private SolverSources() {}

  /**
   * The files that a day starts from; none if it has no bundled solver. Its plain engine is among
   * them, since a fast one sends its reader there.
   */
  static List<File> of(PuzzleId puzzle) {
    String stem = String.format(Locale.ROOT, "aoc/year%d/Day%02d", puzzle.year(), puzzle.day());
    List<File> engines =
        Stream.of(".java", "Plain.java").flatMap(end -> read(stem + end).stream()).toList();
    return engines.isEmpty() ? listedIn(stem + ".sources") : engines;
  }

  /**
   * Some files, and then the helpers in their package that they use, directly or not. Another day's
   * solver is no helper, since it would give that day away.
   */
  static List<File> withHelpers(List<File> first) {
    List<File> files = new ArrayList<>(first);
    for (int i = 0; i < files.size(); i++) {
      String folder = folder(files.get(i).path());
      for (File used : usedBy(files.get(i))) {
        if (folder(used.path()).equals(folder)
            && !OF_A_DAY.matcher(used.path()).matches()
            && !files.contains(used)) {
          files.add(used);
        }
      }
    }
    return files;
  }

  /** The paths of the further sources that some files use. */
  static List<String> beyond(List<File> files) {
    return files.stream()
        .flatMap(file -> usedBy(file).stream())
        .filter(used -> !files.contains(used))
        .map(File::path)
        .distinct()
        .sorted()
        .toList();
  }

  private static List<File> listedIn(String path) {
    return read(path).stream()
        .flatMap(list -> list.text().lines())
        .filter(line -> !line.startsWith("#"))
        .flatMap(line -> read(line).stream())
        .toList();
  }

  private static List<File> usedBy(File file) {
    String code = NOT_CODE.matcher(file.text()).replaceAll(" ");
    Set<String> types = new LinkedHashSet<>(matches(TYPE, 0, code));
    matches(DECLARED, 1, code).forEach(types::remove);
    return Stream.concat(
            types.stream().map(type -> folder(file.path()) + type),
            matches(IMPORTED, 1, code).stream().map(type -> type.replace('.', '/')))
        .flatMap(type -> read(type + ".java").stream())
        .toList();
  }

  private static List<String> matches(Pattern pattern, int group, String code) {
    return pattern.matcher(code).results().map(match -> match.group(group)).toList();
  }

  private static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  private static Optional<File> read(String path) {
    try (InputStream in = SolverSources.class.getResourceAsStream("/" + path)) {
      return in == null
          ? Optional.empty()
          : Optional.of(new File(path, new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n")));
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the bundled " + path, e);
    }
  }
}
