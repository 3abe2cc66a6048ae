package aoc.internal.programs.adopt;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.importing.Survey;
import aoc.internal.core.workspace.Manifest;
import aoc.internal.core.workspace.ManifestFile;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.kit.AtomicFiles;
import aoc.internal.kit.UserFiles;
import aoc.internal.programs.Guard;
import aoc.internal.programs.ProgramEntry;
import aoc.internal.programs.Stage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The adoption of one folder. Nothing is run or written until {@link #learn}. */
public final class Adoption {
  /** The name of the engines. */
  public static final String ENGINE = ProgramEntry.ADOPTED;

  private final Repository repository;
  private final Guard guard;
  private final Path manifest;
  private final SortedMap<PuzzleId, List<Start>> starts = new TreeMap<>();
  private final SortedMap<String, String> refused = new TreeMap<>();
  private final Set<PuzzleId> adoptedBefore = new TreeSet<>();
  private final List<Survey> surveys = new ArrayList<>();

  public Adoption(Path folder, Scope scope) {
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(folder + " is not a folder");
    }
    repository = new Repository(folder, scope);
    guard = new Guard(repository.tree(), /* isOn= */ true);
    manifest = folder.resolve(Workspace.MANIFEST);
    if (Files.exists(manifest)) {
      Manifest existing = new Workspace(folder).manifest();
      if (!existing.faults().isEmpty()) {
        throw existing.faults().get(0).in(manifest.toString());
      }
      existing.programs().stream()
          .filter(program -> program.engine().equals(ENGINE))
          .map(Solver::puzzle)
          .filter(scope::contains)
          .forEach(adoptedBefore::add);
    }
    Starts guesser = new Starts(repository);
    for (PuzzleId puzzle : repository.puzzles()) {
      if (!adoptedBefore.contains(puzzle)) {
        starts.put(puzzle, guesser.of(puzzle));
        refused.putAll(guesser.refused(puzzle));
      }
    }
    for (int year : repository.puzzles().stream().map(PuzzleId::year).distinct().toList()) {
      Survey survey = Survey.of(folder, year);
      survey.finds().removeIf(find -> !repository.puzzles().contains(find.puzzle()));
      surveys.add(survey);
      starts.keySet().stream()
          .filter(puzzle -> puzzle.year() == year)
          .forEach(puzzle -> addInputNamedInCode(puzzle, survey));
    }
  }

  /** An input whose name the survey cannot place may still be known by the code that reads it. */
  private void addInputNamedInCode(PuzzleId puzzle, Survey survey) {
    if (survey.finds().stream().anyMatch(find -> find.puzzle().equals(puzzle))) {
      return;
    }
    List<String> files =
        starts.getOrDefault(puzzle, List.of()).stream()
            .limit(1)
            .flatMap(
                start -> new InputPlaces(repository, puzzle, start, ".").ownersFiles().stream())
            .toList();
    if (files.size() == 1 && !repository.tree().text(files.get(0)).isEmpty()) {
      byte[] bytes = repository.tree().text(files.get(0)).getBytes(ISO_8859_1);
      survey
          .finds()
          .add(
              new Survey.Find(
                  files.get(0),
                  Survey.Account.UNKNOWN,
                  puzzle,
                  () -> bytes,
                  Map.of(),
                  Set.of(),
                  List.of()));
    }
  }

  /** The days that will be tried, each with all that may be run for it. */
  public SortedMap<PuzzleId, List<Start>> starts() {
    return starts;
  }

  /** The files that look like solutions but will not be started, each with the reason. */
  public SortedMap<String, String> refused() {
    return refused;
  }

  /** Whether the system confines the runs. If not, a day that could do harm is not run. */
  public boolean hasSandbox() {
    return guard.hasSandbox();
  }

  /** What builds and runs the days, in words for the user. */
  public List<String> tools() {
    return starts.values().stream()
        .flatMap(List::stream)
        .map(start -> repository.languageOf(start.source()).orElseThrow().looks().tools())
        .distinct()
        .toList();
  }

  /** What to do about the days in languages that cannot be adopted, or nothing. */
  public String adviceOnOtherLanguages() {
    return OtherLanguages.advice(repository.inOtherLanguages());
  }

  /** The days that the manifest has already. They are left as they are. */
  public Set<PuzzleId> adoptedBefore() {
    return adoptedBefore;
  }

  /** The inputs that lie in the folder, for each year. */
  public List<Survey> surveys() {
    return surveys;
  }

  /** Runs the days, and tells the listener of each as it is done. */
  public List<Finding> learn(
      Specimens specimens, Duration limit, Consumer<List<Finding>> listener) {
    Stage stage = new Stage(repository.tree(), guard);
    Learner learner = new Learner(repository, ownerKeepsFinalNewline());
    List<Finding> all = new ArrayList<>();
    starts.forEach(
        (puzzle, ways) -> {
          Trials trials = new Trials(stage, puzzle, limit);
          List<Specimen> known = specimens.of(puzzle, ownersInputs(puzzle));
          List<Finding> findings = learner.learn(puzzle, ways, known, trials);
          listener.accept(findings);
          all.addAll(findings);
        });
    return all;
  }

  /** Adds the adopted parts to the end of the manifest, or starts one. */
  public void write(List<Finding> findings) throws IOException {
    String entries = ManifestText.entries(ENGINE, findings);
    if (!Files.exists(manifest)) {
      AtomicFiles.write(manifest, ManifestText.HEADER + entries);
      return;
    }
    new ManifestFile(manifest).append(entries);
  }

  private Map<String, Input> ownersInputs(PuzzleId puzzle) {
    Map<String, Input> inputs = new LinkedHashMap<>();
    for (Survey.Find find : finds().filter(each -> each.puzzle().equals(puzzle)).toList()) {
      try {
        inputs.put(find.file(), UserFiles.decode(find.bytes().get()));
      } catch (BadInputException e) {
        // It is no input, as the import will say.
      }
    }
    return inputs;
  }

  /** Programs expect an input as their owner saves it, so that way is tried first. */
  private boolean ownerKeepsFinalNewline() {
    return finds()
            .mapToInt(find -> repository.tree().text(find.file()).endsWith("\n") ? 1 : -1)
            .sum()
        >= 0;
  }

  private Stream<Survey.Find> finds() {
    return surveys.stream().flatMap(survey -> survey.finds().stream());
  }
}
