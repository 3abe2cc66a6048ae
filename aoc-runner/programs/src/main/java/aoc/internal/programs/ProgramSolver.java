package aoc.internal.programs;

import aoc.api.Answer;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.internal.core.catalog.NeedsBuild;
import aoc.internal.core.catalog.ProgramException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** A program in any language as an engine. It has no state, so one instance serves every part. */
public record ProgramSolver(
    PuzzleId puzzle,
    String engine,
    Map<Part, Recipe> recipes,
    List<Parameter> parameters,
    Stage stage)
    implements Solver, NeedsBuild {
  /** What a program prints in place of an answer that it does not have yet. */
  private static final String UNSOLVED = "not solved yet";

  private static final Pattern MISSES_A_FILE =
      Pattern.compile(
          "(?i)no ?such ?file|not ?found|can(not|'t) (open|find|start \\S*/)|no module");

  /** Behind the workspace's Java solver, which is what its user is most likely working on. */
  @Override
  public int preference() {
    return -1;
  }

  @Override
  public void build(Part part, Input input) {
    Recipe recipe = recipes.get(part);
    if (recipe != null) {
      stage.prepare(recipe.filled(valuesOfParameters(input)), input.text());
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

  private Answer solve(Part part, Input input) {
    Recipe recipe = recipes.get(part);
    if (recipe == null) {
      return Answer.unsolved();
    }
    try {
      Printed printed = output(recipe, part, input);
      String answer =
          recipe.pattern().pick(printed, part).orElseThrow(() -> noAnswer(recipe, printed));
      return answer.strip().equals(UNSOLVED) ? Answer.unsolved() : Answer.of(answer);
    } catch (ProgramException e) {
      if (recipe.runsInPlace() || !MISSES_A_FILE.matcher("" + e.getMessage()).find()) {
        throw e;
      }
      throw new ProgramException(
          e.getMessage()
              + " (it ran in a copy of the sources: if it needs more, set in-place = true or 'keep'"
              + " in aoc.toml)",
          e.gist());
    }
  }

  private Printed output(Recipe recipe, Part part, Input input) {
    Map<String, String> variables = valuesOfParameters(input);
    Recipe filled = recipe.filled(variables);
    variables.putAll(Map.of("year", "" + puzzle.year(), "day", "" + puzzle.day()));
    if (printsBoth()) {
      return stage.performForBoth(filled, input.text(), variables, part);
    }
    variables.put("part", "" + part.number());
    return stage.perform(filled, input.text(), variables);
  }

  private Map<String, String> valuesOfParameters(Input input) {
    Map<String, String> values = new TreeMap<>();
    parameters.forEach(parameter -> values.put(parameter.name(), input.get(parameter)));
    return values;
  }

  /** The parts start alike, and differ only in where their answers stand. */
  private boolean printsBoth() {
    return recipes.values().stream().distinct().count() == 2
        && recipes.values().stream().map(Recipe::withoutPattern).distinct().count() == 1;
  }

  private static ProgramException noAnswer(Recipe recipe, Printed printed) {
    String pattern = recipe.pattern().text();
    if (!pattern.isEmpty()) { // Otherwise it has all been shown.
      Capture.ending(printed.out()).forEach(System.err::println);
      Capture.ending(printed.err()).forEach(System.err::println);
    }
    String fitting = pattern.isEmpty() ? "" : " that fits \"" + pattern + "\"";
    String file = recipe.text(Setting.FILES);
    String start =
        (file.isEmpty() ? "the program" : file)
            + (printed.succeeded() ? " printed no answer" + fitting : " ");
    return new ProgramException(
        start + printed.story(), start + printed.failure() + printed.placeIn(file));
  }
}
