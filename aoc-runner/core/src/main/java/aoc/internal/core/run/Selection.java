package aoc.internal.core.run;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.kit.Names;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments by which {@code run} and {@code bench} choose puzzles, engines and inputs. */
public final class Selection {
  @Parameters(index = "0", paramLabel = "YEAR", description = "The event.")
  int year;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "DAY",
      description = "The day; without it, every day.")
  @Nullable Integer day;

  @Option(names = "--part", paramLabel = "N", description = "Only part 1 or 2.")
  @Nullable Integer part;

  @Option(
      names = "--engine",
      paramLabel = "NAME|all",
      description = "Which engine; 'aoc list' names them.")
  List<String> engines = new ArrayList<>();

  @Option(
      names = "--input",
      paramLabel = "FILE|-",
      description = "Use this file, not the stored input.")
  @Nullable String file;

  @Option(names = "--example", description = "Use the examples, not the stored input.")
  boolean example;

  @Option(names = "-P", paramLabel = "key=value", description = "Set a parameter of the solver.")
  Map<String, String> parameters = new TreeMap<>();

  /** The puzzles; throws if the arguments contradict each other. */
  public Scope scope() {
    if (file != null && (example || day == null)) {
      throw new BadInputException(
          example ? "give either --input or --example" : "--input needs a DAY");
    }
    return Scope.of(year, day);
  }

  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  public boolean onlyExamples() {
    return example;
  }

  public boolean namesEngines() {
    return !engines.isEmpty();
  }

  /** What to run on each puzzle: the named engines, or else all of them or only the default. */
  public List<Trials> plan(List<Engine> catalog, boolean allUnlessNamed) {
    Scope scope = scope();
    SortedMap<PuzzleId, List<Engine>> chosen = Scope.named(scope.select(catalog), engines);
    if (engines.isEmpty() && !allUnlessNamed) {
      chosen.replaceAll((puzzle, all) -> List.of(all.get(0)));
    }
    Set<String> known = new TreeSet<>();
    chosen
        .values()
        .forEach(
            each ->
                each.forEach(
                    engine ->
                        engine.parameters().forEach(parameter -> known.add(parameter.name()))));
    for (String name : parameters.keySet()) {
      if (!known.contains(name)) {
        throw Names.unknown("parameter", name, known);
      }
    }
    List<Trials> plan = new ArrayList<>();
    chosen.forEach(
        (puzzle, its) -> plan.add(new Trials(puzzle, its, scope.parts(puzzle, part), parameters)));
    return plan;
  }
}
