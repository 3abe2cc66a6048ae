package aoc.internal.core.workspace;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.TextFile;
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
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The examples that a workspace keeps as plain files. {@code examples/2021/01/small.txt} is an
 * input, and {@code small.answers} beside it has lines such as "part1 = 7" or, for a parameter,
 * "steps = 4".
 */
public record ExampleFiles(Path root) {
  private static final String ANSWERS = ".answers";

  /** "key = value". As in aoc.toml, the value may stand in quotes, and a comment may follow. */
  private static final Pattern ENTRY =
      Pattern.compile(
          "\\h*(?<key>part[12]|(?!(?i)part[_.-]?(\\d|one|two))[\\w.-]+)\\h*=\\h*+"
              + "(?!#\\h|#$|\"\"|'')" // A comment or empty quotes are no value, but "#..#" is one.
              + "(?<quote>[\"']?)(?<value>\\H.*?)\\k<quote>(\\h+#.*)?\\h*");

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

  /** By name, without those that cannot be read. */
  public List<Sample> of(PuzzleId puzzle) {
    return of(puzzle, why -> {});
  }

  /** By name. An example that cannot be read is left out, and {@code trouble} hears why. */
  public List<Sample> of(PuzzleId puzzle, Consumer<String> trouble) {
    String[] files =
        folderOf(puzzle).toFile().list((folder, name) -> name.matches("[^.].*\\.answers"));
    List<Sample> samples = new ArrayList<>();
    Arrays.stream(files == null ? new String[0] : files)
        .map(file -> file.substring(0, file.lastIndexOf('.')))
        .sorted()
        .forEach(
            name -> {
              try {
                samples.add(read(puzzle, name));
              } catch (BadInputException e) {
                trouble.accept("" + e.getMessage());
              }
            });
    return samples;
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
    Path answers = folderOf(puzzle).resolve(name + ANSWERS);
    String line = "part" + part.number() + " = " + expected;
    if (same.isPresent()) {
      setLine(answers, "part" + part.number(), line);
    } else {
      StringBuilder lines = new StringBuilder();
      input.parameters().forEach((key, value) -> lines.append(key + " = " + value + "\n"));
      AtomicFiles.write(text, input.text());
      AtomicFiles.write(answers, lines + line + "\n");
    }
    return text;
  }

  /** Replaces a key's line, or adds one. All else stays as the user saved it. */
  private static void setLine(Path file, String key, String line) throws IOException {
    TextFile old = TextFile.of(Files.readAllBytes(file));
    Matcher present =
        Pattern.compile("(?m)^\\h*" + key + "\\h*=.*?(?=\\h+#|$)").matcher(old.text());
    String edited =
        present.find()
            ? present.replaceAll(Matcher.quoteReplacement(line))
            : old.text() + old.withLineEnds((old.text().endsWith("\n") ? "" : "\n") + line + "\n");
    AtomicFiles.edit(file, old.saving(edited));
  }

  public Path folderOf(PuzzleId puzzle) {
    return folder().resolve(puzzle.year() + (puzzle.day() < 10 ? "/0" : "/") + puzzle.day());
  }

  private Sample read(PuzzleId puzzle, String name) {
    Path file = folderOf(puzzle).resolve(name + ANSWERS);
    Map<String, String> values = new TreeMap<>();
    for (Line line : text(puzzle, name + ANSWERS).trimmed().lines()) {
      if (line.text().isBlank() || line.text().strip().startsWith("#")) {
        continue;
      }
      Matcher entry = ENTRY.matcher(line.text());
      if (!entry.matches()) {
        throw line.expected("a line such as \"part1 = 7\", or \"steps = 4\" for a parameter")
            .in(file);
      }
      String earlier = values.putIfAbsent(entry.group("key"), entry.group("value"));
      if (earlier != null && !earlier.equals(entry.group("value"))) {
        throw line.expected("only one value for " + entry.group("key")).in(file);
      }
    }
    Map<Part, String> answers = new TreeMap<>();
    for (Part part : Part.values()) {
      Optional.ofNullable(values.remove("part" + part.number()))
          .ifPresent(answer -> answers.put(part, answer));
    }
    if (answers.isEmpty()) {
      throw new BadInputException("expected a line such as \"part1 = 7\"").in(file);
    }
    return new Sample(name, text(puzzle, name + ".txt").withParameters(values), answers);
  }

  private Input text(PuzzleId puzzle, String file) {
    return UserFiles.read(folderOf(puzzle).resolve(file).toString(), InputStream.nullInputStream());
  }

  private String freeName(PuzzleId puzzle) {
    int number = 1;
    while (Files.exists(folderOf(puzzle).resolve("example-" + number + ".txt"))
        || Files.exists(folderOf(puzzle).resolve("example-" + number + ANSWERS))) {
      number++;
    }
    return "example-" + number;
  }
}
