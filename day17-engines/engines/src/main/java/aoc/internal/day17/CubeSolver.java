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

/**
 * Day 17: Conway Cubes.
 *
 * <p>Techniques: cellular automata, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Space has no end, but which cubes have any chance of being active after the next cycle?</i>
 *
 * <p>Only those that touch an active cube. So keep no grid, only a set of the active cubes'
 * coordinates. In each cycle, let every active cube add one to a tally for each of its neighbours,
 * in a map from coordinates to counts, and then build a new set from the tallies and the old set.
 * The usual traps are to count a cube as its own neighbour, and to change the set while reading it.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which lines of your code know how many coordinates a cube has?</i>
 *
 * <p>Only those that read the seed and list a cube's neighbours. Give each cube one more
 * coordinate, which starts at zero, and let it too differ by at most one between neighbours. A set
 * of the active cubes stays small enough, so nothing else has to change.
 *
 * <h2>The code</h2>
 *
 * <p>This class presents one {@link CubeEngine} as a solver. The plainest engine is {@link
 * aoc.internal.day17.cubes.PythonDictEngine}, and {@code docs/day17.md} leads from there to the
 * fast ones.
 */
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
