package aoc.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import aoc.toolkit.Day;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.ServiceLoader;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * What every solver must do. Extend it and name your solver:
 *
 * <pre>{@code
 * class Day01Test extends SolverContract {
 *   protected Solver solver() { return new Day01().asSolver(); }
 * }
 * }</pre>
 */
public abstract class SolverContract {
  /** For subclasses. */
  protected SolverContract() {}

  /** The solver under test. */
  protected abstract Solver solver();

  @Test
  void hasAUsableEngineName() {
    assertThat(solver().engine()).matches("|[a-z0-9][a-z0-9-]*").isNotEqualTo("all");
  }

  @Test
  void isListedAsAService() {
    Class<?> type = solver().implementation();
    Class<?> service = Day.class.isAssignableFrom(type) ? Day.class : Solver.class;
    assertThat(ServiceLoader.load(service).stream().map(provider -> provider.type().getName()))
        .as("the classes in META-INF/services/" + service.getName())
        .contains((service == Day.class ? type : solver().getClass()).getName());
  }

  /** Each example runs twice on one instance, which catches state kept between inputs. */
  @TestFactory
  List<DynamicTest> answersItsExamples() {
    Solver solver = solver();
    List<DynamicTest> tests = new ArrayList<>();
    for (Example example : solver.examples()) {
      for (Part part : Part.values()) {
        example
            .answer(part)
            .ifPresent(
                expected ->
                    tests.add(
                        dynamicTest(
                            example.name() + ", " + part,
                            () -> {
                              Checks.answers(solver, part, example.input(), expected);
                              Checks.answers(solver, part, example.input(), expected);
                            })));
      }
    }
    assertThat(tests).as("examples with an answer").isNotEmpty();
    tests.add(
        dynamicTest(
            "answers at least one example",
            () ->
                assertThat(solver.examples())
                    .withFailMessage(
                        "every example was refused or left unsolved, so nothing was checked")
                    .anyMatch(example -> isAnswered(example, solver))));
    return tests;
  }

  private static boolean isAnswered(Example example, Solver solver) {
    Input input = example.input();
    return Arrays.stream(Part.values())
        .filter(part -> example.answer(part).isPresent() && solver.refusal(part, input).isEmpty())
        .anyMatch(part -> Checks.solve(solver, part, input).isSolved());
  }
}
