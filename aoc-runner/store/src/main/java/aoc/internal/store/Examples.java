package aoc.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.Names;
import aoc.internal.kit.UserFiles;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;

/**
 * The examples that the user has added, shared by all profiles. Each puzzle has a folder of texts,
 * and an index of their answers and parameters that is written last, so an example is whole or
 * absent.
 */
public final class Examples {
  private static final String GUESS = "guess-";
  private static final String PARAMETER = "-P ";

  private final Store store;
  private final Path folder;

  Examples(Store store, Path folder) {
    this.store = store;
    this.folder = folder;
  }

  public SortedSet<PuzzleId> puzzles() {
    return store.medium.puzzles(folder, ".tsv");
  }

  public List<Sample> of(PuzzleId puzzle) {
    Map<String, Sample> samples = new LinkedHashMap<>();
    index(puzzle)
        .read(
            cells -> {
              Sample sample =
                  samples.computeIfAbsent(
                      cells.get(0), name -> new Sample(name, text(puzzle, name), new TreeMap<>()));
              String key = cells.get(1);
              if (key.startsWith(PARAMETER)) {
                Input input =
                    sample
                        .input()
                        .withParameters(Map.of(key.substring(PARAMETER.length()), cells.get(2)));
                samples.put(sample.name(), new Sample(sample.name(), input, sample.answers()));
              } else {
                sample.answers().put(Part.of(Integer.parseInt(key)), cells.get(2));
              }
              return sample;
            });
    return List.copyOf(samples.values());
  }

  /**
   * Adds an answer to the example with this text and these parameters, and returns its name. It
   * replaces a guess for that part.
   */
  public String add(
      PuzzleId puzzle,
      byte[] bytes,
      Map<String, String> parameters,
      Part part,
      String expected,
      boolean force) {
    Answers.check(expected);
    Input input = UserFiles.decode(bytes).withParameters(parameters);
    return store.locked(
        () -> {
          List<Sample> samples = new ArrayList<>(of(puzzle));
          samples.removeIf(old -> old.name().equals(GUESS + part.number()));
          Sample sample =
              samples.stream()
                  .filter(old -> !isGuess(old) && old.hasInput(input))
                  .findFirst()
                  .orElse(null);
          if (sample == null) {
            sample = new Sample(freeName(puzzle), input, new TreeMap<>());
            store.medium.write(file(puzzle, sample.name()), bytes);
            samples.add(sample);
          }
          String old = sample.answers().put(part, expected);
          if (old != null && !old.equals(expected) && !force) {
            throw new BadInputException(
                sample.name()
                    + " of "
                    + puzzle
                    + " already expects "
                    + old
                    + " for "
                    + part
                    + "; use --force to change it");
          }
          if (old != null && !old.equals(expected)) {
            keepReplaced(puzzle, List.of(sample.name(), "" + part.number(), old));
          }
          writeIndex(puzzle, samples);
          return sample.name();
        });
  }

  /**
   * Takes one answer of an example from another store. A guess stays a guess, and is taken only if
   * that part has no example here and was never guessed at.
   */
  public void merge(PuzzleId puzzle, Sample sample, Part part, boolean force) {
    String text = sample.input().text();
    String expected = requireNonNull(sample.answers().get(part));
    if (!isGuess(sample)) {
      add(puzzle, text.getBytes(UTF_8), sample.input().parameters(), part, expected, force);
    } else if (!wasGuessed(puzzle, part)
        && of(puzzle).stream().noneMatch(own -> own.answers().containsKey(part))) {
      guess(puzzle, text, part, expected);
    }
  }

  /** Whether {@link #merge} would have to replace an answer. */
  public boolean clashes(PuzzleId puzzle, Sample sample, Part part) {
    return !isGuess(sample)
        && of(puzzle).stream()
            .filter(own -> !isGuess(own) && own.hasInput(sample.input()))
            .map(own -> own.answers().get(part))
            .anyMatch(answer -> answer != null && !answer.equals(sample.answers().get(part)));
  }

  /** Whether an example was only guessed from the puzzle's page. */
  public static boolean isGuess(Sample sample) {
    return sample.name().startsWith(GUESS);
  }

  /** Keeps a guess in place of the earlier one for that part, and returns its name. */
  public String guess(PuzzleId puzzle, String text, Part part, String expected) {
    Answers.check(expected);
    Sample guess =
        new Sample(
            GUESS + part.number(), UserFiles.decode(text.getBytes(UTF_8)), Map.of(part, expected));
    store.update(
        () -> {
          List<Sample> samples = new ArrayList<>(of(puzzle));
          samples.removeIf(old -> old.name().equals(guess.name()));
          samples.add(guess);
          store.medium.write(file(puzzle, guess.name()), text.getBytes(UTF_8));
          writeIndex(puzzle, samples);
        });
    return guess.name();
  }

  /** Whether a part was ever guessed at, even if the user has removed that guess. */
  public boolean wasGuessed(PuzzleId puzzle, Part part) {
    return store.medium.exists(file(puzzle, GUESS + part.number()));
  }

  /** Takes an example out of use, and returns where its text stays. */
  public Path remove(PuzzleId puzzle, String name) {
    return store.locked(
        () -> {
          List<Sample> samples = new ArrayList<>(of(puzzle));
          if (!samples.removeIf(sample -> sample.name().equals(name))) {
            throw Names.unknown("example", name, samples.stream().map(Sample::name).toList());
          }
          writeIndex(puzzle, samples);
          return file(puzzle, name);
        });
  }

  /** Takes one answer from an example, and with its last answer, the example out of use. */
  public void removeAnswer(PuzzleId puzzle, String name, Part part) {
    store.update(
        () -> {
          List<Sample> samples = new ArrayList<>(of(puzzle));
          samples.stream()
              .filter(sample -> sample.name().equals(name))
              .forEach(sample -> sample.answers().remove(part));
          samples.removeIf(sample -> sample.answers().isEmpty());
          writeIndex(puzzle, samples);
        });
  }

  private void keepReplaced(PuzzleId puzzle, List<String> row) {
    Path file = Disk.fileOf(folder, puzzle, "").resolve("replaced.tsv");
    Rows replaced = new Rows(store, file, "example", "part", "answer");
    List<List<String>> rows = replaced.read(cells -> cells);
    rows.add(row);
    replaced.write(rows);
  }

  private void writeIndex(PuzzleId puzzle, List<Sample> samples) {
    List<List<String>> rows = new ArrayList<>();
    for (Sample sample : samples) {
      sample
          .answers()
          .forEach((part, value) -> rows.add(List.of(sample.name(), "" + part.number(), value)));
      sample
          .input()
          .parameters()
          .forEach((key, value) -> rows.add(List.of(sample.name(), PARAMETER + key, value)));
    }
    index(puzzle).write(rows);
  }

  private String freeName(PuzzleId puzzle) {
    int number = 1;
    while (store.medium.exists(file(puzzle, "example-" + number))) {
      number++;
    }
    return "example-" + number;
  }

  private Input text(PuzzleId puzzle, String name) {
    Path file = file(puzzle, Store.checkedName("example", name));
    return store
        .text(file)
        .orElseThrow(() -> new StoreException("the example " + file + " is missing"));
  }

  private Path file(PuzzleId puzzle, String name) {
    return Disk.fileOf(folder, puzzle, "").resolve(name + ".txt");
  }

  private Rows index(PuzzleId puzzle) {
    return new Rows(
        store, Disk.fileOf(folder, puzzle, ".tsv"), "example", "part or parameter", "value");
  }
}
