package aoc.internal.core.catalog;

import aoc.api.Answer;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.api.Solver;
import java.util.List;
import java.util.Optional;

/**
 * A solver under the name that the catalog gave it.
 *
 * @param provider the service that it came from: the solver itself, a day, or a source
 * @param index its place among its source's solvers
 */
public record NamedSolver(Engine description, Solver delegate, Object provider, int index)
    implements Solver {
  @Override
  public PuzzleId puzzle() {
    return description.puzzle();
  }

  @Override
  public String engine() {
    return description.name();
  }

  @Override
  public Answer part1(Input input) {
    return delegate.part1(input.forPart(Part.ONE, parameters()));
  }

  @Override
  public Answer part2(Input input) {
    return delegate.part2(input.forPart(Part.TWO, parameters()));
  }

  @Override
  public List<Example> examples() {
    return delegate.examples();
  }

  @Override
  public List<Parameter> parameters() {
    return description.parameters();
  }

  @Override
  public int preference() {
    return description.preference();
  }

  @Override
  public Optional<String> refusal(Part part, Input input) {
    return delegate.refusal(part, input);
  }

  @Override
  public boolean independent() {
    return description.independent();
  }

  @Override
  public Class<?> implementation() {
    return delegate.implementation();
  }
}
