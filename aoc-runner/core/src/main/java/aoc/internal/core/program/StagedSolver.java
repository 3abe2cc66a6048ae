package aoc.internal.core.program;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.core.catalog.NeedsBuild;
import aoc.internal.core.catalog.ProgramException;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An engine that runs a program on a {@link Stage}. One run serves both parts if it prints both.
 */
public final class StagedSolver implements Solver, NeedsBuild {
  private static final int LINES_SHOWN = 24;

  /** A worker keeps the time limit, by killing all that it has started. */
  private static final Duration NO_LIMIT = ChronoUnit.FOREVER.getDuration();

  private record Run(String input, Map<String, String> parameters, Printed printed) {}

  private final PuzzleId puzzle;
  private final String engine;
  private final Map<Part, Recipe> recipes;
  private final List<Parameter> parameters;
  private final Supplier<Stage> stage;

  /** Part 1's run, until part 2 has used it. */
  private @Nullable Run spare;

  public StagedSolver(
      PuzzleId puzzle,
      String engine,
      Map<Part, Recipe> recipes,
      List<Parameter> parameters,
      Supplier<Stage> stage) {
    this.puzzle = puzzle;
    this.engine = engine;
    this.recipes = recipes;
    this.parameters = parameters;
    this.stage = stage;
  }

  @Override
  public PuzzleId puzzle() {
    return puzzle;
  }

  @Override
  public String engine() {
    return engine;
  }

  @Override
  public List<Parameter> parameters() {
    return parameters;
  }

  /** Behind the workspace's Java solver, which is what its user is most likely working on. */
  @Override
  public int preference() {
    return -1;
  }

  @Override
  public void build(Part part) {
    Recipe recipe = recipes.get(part);
    if (recipe != null) {
      stage.get().prepare(recipe);
    }
  }

  @Override
  public Optional<String> refusal(Part part, Input input) {
    return recipes.containsKey(part)
        ? Optional.empty()
        : Optional.of("not among its 'parts' in aoc.toml");
  }

  @Override
  public Answer part1(Input input) {
    return solve(Part.ONE, input);
  }

  @Override
  public Answer part2(Input input) {
    return solve(Part.TWO, input);
  }

  private synchronized Answer solve(Part part, Input input) {
    Recipe recipe = recipes.get(part);
    if (recipe == null) {
      return Answer.unsolved();
    }
    Printed printed = output(recipe, part, input);
    Optional<String> answer = recipe.pattern().pick(printed, part);
    if (answer.isPresent()) {
      return Answer.of(answer.get());
    }
    for (List<String> lines : List.of(printed.out(), printed.err())) {
      lines.stream().skip(Math.max(0, lines.size() - LINES_SHOWN)).forEach(System.err::println);
    }
    String pattern = recipe.pattern().text();
    String problem =
        !printed.succeeded()
            ? printed.story()
            : "printed no answer"
                + (pattern.isEmpty() ? "" : " that fits \"" + pattern + "\"")
                + printed.story();
    throw new ProgramException(
        (recipe.text(Setting.FILES).isEmpty() ? "the program" : recipe.text(Setting.FILES))
            + " "
            + problem);
  }

  private Printed output(Recipe recipe, Part part, Input input) {
    Map<String, String> values = new TreeMap<>();
    parameters.forEach(parameter -> values.put(parameter.name(), input.get(parameter)));
    Run earlier = spare;
    spare = null;
    if (part == Part.TWO
        && earlier != null
        && earlier.input().equals(input.text())
        && earlier.parameters().equals(values)) {
      return earlier.printed();
    }
    Map<String, String> variables = new TreeMap<>(values);
    variables.putAll(Map.of("year", "" + puzzle.year(), "day", "" + puzzle.day()));
    if (!printsBoth()) {
      variables.put("part", "" + part.number());
    }
    Printed printed = stage.get().run(recipe.filled(values), input.text(), variables, NO_LIMIT);
    if (part == Part.ONE && printsBoth()) {
      spare = new Run(input.text(), values, printed);
    }
    return printed;
  }

  /** The parts start alike, and differ only in where their answers stand. */
  private boolean printsBoth() {
    return recipes.values().stream().distinct().count() == 2
        && recipes.values().stream().map(Recipe::withoutPattern).distinct().count() == 1;
  }
}
