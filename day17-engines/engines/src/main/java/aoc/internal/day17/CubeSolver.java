package aoc.internal.day17;

import aoc.api.Answer;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.patterns.RuleText;
import java.util.List;
import java.util.Optional;

/** One engine as a solver of 2020 day 17: six cycles in 3 dimensions, and then in 4. */
final class CubeSolver implements Solver {

  private static final Parameter DIMS =
      Parameter.of("dims", 3, "the number of dimensions").inPart2(4);
  private static final Parameter CYCLES = Parameter.of("cycles", 6, "the number of cycles");
  private static final Parameter RULE =
      Parameter.of("rule", "B3/S23", "the neighbour counts for birth and survival");

  private final CubeEngine engine;
  private final int preference;

  CubeSolver(CubeEngine engine, int preference) {

    this.engine = engine;
    this.preference = preference;
  }

  @Override
  public PuzzleId puzzle() {
    return new PuzzleId(2020, 17);
  }

  @Override
  public String engine() {
    return engine.id();
  }

  @Override
  public Answer part1(Input input) {
    return solve(Part.ONE, input);
  }

  @Override
  public Answer part2(Input input) {
    return solve(Part.TWO, input);
  }

  @Override
  public Optional<String> refusal(Part part, Input input) {
    return engine.refusal(job(part, input));
  }

  @Override
  public List<Example> examples() {
    return List.of(Example.of(".#.\n..#\n###\n").named("glider").part1(112).part2(848));
  }

  @Override
  public List<Parameter> parameters() {
    return List.of(DIMS, CYCLES, RULE);
  }

  @Override
  public int preference() {
    return preference;
  }

  @Override
  public boolean independent() {
    return !(engine instanceof AutoEngine);
  }

  @Override
  public Class<?> implementation() {
    return engine.getClass();
  }

  private Answer solve(Part part, Input input) {
    return Answer.of(engine.run(job(part, input), input.progress()).population());
  }

  private static Job job(Part part, Input input) {
    int dimensions = input.forPart(part, List.of(DIMS)).getInt(DIMS, 2, Job.MAX_DIMENSIONS);
    Job job = Job.of(Seed.parse(input), dimensions, input.getInt(CYCLES, 0, Job.MAX_CYCLES));
    return isDefault(RULE, input)
        ? job
        : job.withRule(Rule.parse(RuleText.birthFirst(input.get(RULE))));
  }

  private static boolean isDefault(Parameter parameter, Input input) {
    return input.get(parameter).equals(parameter.defaultValue());
  }
}
