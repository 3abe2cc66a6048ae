package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.UserFiles;
import aoc.internal.store.Sample;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * The examples that a workspace keeps as plain files. {@code examples/2021/01/small.txt} is an
 * input, and {@code small.answers} beside it has lines such as "part1 = 7" or, for a parameter,
 * "steps = 4".
 */
public record ExampleFiles(Path root) {
  private static final String ANSWERS = ".answers";

  public Path folder() {
    return root.resolve("examples");
  }

  public List<PuzzleId> puzzles() {
    String[] years = folder().toFile().list((parent, name) -> name.matches("20(1[5-9]|[2-9]\\d)"));
    return Arrays.stream(years == null ? new String[0] : years)
        .map(Integer::valueOf)
        .flatMap(
            year ->
                IntStream.rangeClosed(1, PuzzleId.daysIn(year))
                    .mapToObj(day -> new PuzzleId(year, day)))
        .filter(puzzle -> Files.isDirectory(folderOf(puzzle)))
        .toList();
  }

  /** By name. Throws if a file is damaged, naming it and the line. */
  public List<Sample> of(PuzzleId puzzle) {
    String[] names = folderOf(puzzle).toFile().list((folder, name) -> name.endsWith(ANSWERS));
    return Arrays.stream(names == null ? new String[0] : names)
        .sorted()
        .map(name -> read(puzzle, name.substring(0, name.length() - ANSWERS.length())))
        .toList();
  }

  /**
   * Adds an answer to the example with this text and these parameters, and returns its input's
   * file.
   */
  public Path add(PuzzleId puzzle, Input input, Part part, String expected, boolean force)
      throws IOException {
    if (expected.contains("\n")) {
      throw new BadInputException(
          "an example in the workspace expects one line; give the letters of a picture");
    }
    Optional<Sample> same = of(puzzle).stream().filter(old -> old.hasInput(input)).findFirst();
    String name = same.map(Sample::name).orElseGet(() -> freeName(puzzle));
    String old = same.map(sample -> sample.answers().get(part)).orElse(expected);
    if (!old.equals(expected) && !force) {
      throw new BadInputException(
          name
              + " of "
              + puzzle
              + " already expects "
              + old
              + " for "
              + part
              + "; use --force to change it");
    }
    Path text = folderOf(puzzle).resolve(name + ".txt");
    List<String> lines = new ArrayList<>();
    if (same.isPresent()) {
      lines.addAll(text(puzzle, name + ANSWERS).strings()); // The user's comments stay.
    } else {
      AtomicFiles.write(text, input.text());
      input.parameters().forEach((key, value) -> lines.add(key + " = " + value));
    }
    lines.removeIf(line -> line.matches("\\s*part" + part.number() + "\\s*=.*"));
    lines.add("part" + part.number() + " = " + expected);
    AtomicFiles.write(folderOf(puzzle).resolve(name + ANSWERS), String.join("\n", lines) + "\n");
    return text;
  }

  public Path folderOf(PuzzleId puzzle) {
    return folder().resolve(puzzle.year() + (puzzle.day() < 10 ? "/0" : "/") + puzzle.day());
  }

  private Sample read(PuzzleId puzzle, String name) {
    Map<Part, String> answers = new TreeMap<>();
    Map<String, String> parameters = new TreeMap<>();
    for (Line line : text(puzzle, name + ANSWERS).trimmed().lines()) {
      if (line.isEmpty() || line.startsWith("#")) {
        continue;
      }
      String[] sides = line.text().strip().split("\\s*=\\s*", 2);
      if (sides.length < 2
          || sides[1].isEmpty()
          || !sides[0].matches("part[12]|(?!(?i)part\\d)[\\w.-]+")) {
        throw line.expected("a line such as \"part1 = 7\", or \"steps = 4\" for a parameter")
            .in(folderOf(puzzle).resolve(name + ANSWERS));
      }
      if (sides[0].matches("part[12]")) {
        answers.put(Part.of(sides[0].charAt(4) - '0'), sides[1]);
      } else {
        parameters.put(sides[0], sides[1]);
      }
    }
    return new Sample(name, text(puzzle, name + ".txt").withParameters(parameters), answers);
  }

  private Input text(PuzzleId puzzle, String file) {
    return UserFiles.read(folderOf(puzzle).resolve(file).toString(), InputStream.nullInputStream());
  }

  private String freeName(PuzzleId puzzle) {
    int number = 1;
    while (Files.exists(folderOf(puzzle).resolve("example-" + number + ".txt"))) {
      number++;
    }
    return "example-" + number;
  }
}
