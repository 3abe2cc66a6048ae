package aoc.years;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import aoc.toolkit.Day;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Both parts of a bundled day get the very same result from {@code shared}, so both only read it.
 */
class SharedWorkTest {
  static List<Field> sharedFields() {
    return Days.puzzles().stream()
        .flatMap(puzzle -> Days.engines(puzzle).stream())
        .map(Solver::implementation)
        .flatMap(day -> Arrays.stream(day.getDeclaredFields()))
        .filter(field -> field.getGenericType().getTypeName().contains("Function<aoc.api.Input,"))
        .toList();
  }

  @ParameterizedTest
  @MethodSource("sharedFields")
  void theWorkIsDoneOnceAndNoPartChangesItsResult(Field field) throws Throwable {
    Day used = newDay(field);
    Solver solver = used.asSolver();
    for (Part part : solver.puzzle().parts()) {
      Example example =
          Days.examples(solver.puzzle()).stream()
              .filter(each -> each.answer(part).isPresent())
              .findFirst()
              .orElseThrow();
      Input input = example.input().forPart(part, solver.parameters());
      Object result = work(field, used).apply(input);

      assertThat(part == Part.ONE ? used.part1(input) : used.part2(input)).isNotNull();

      assertThat(work(field, used).apply(input)).isSameAs(result);
      assertThat(List.of(result))
          .usingRecursiveComparison()
          .isEqualTo(List.of(work(field, newDay(field)).apply(input)));
    }
  }

  /** A user's day, on one class path with the bundled ones, as in the user's own tests. */
  static final class Day01 extends Day {
    private final Function<Input, int[]> number = shared(input -> new int[] {7});

    @Override
    public Object part1(Input input) {
      return number.apply(input)[0]++;
    }
  }

  @Test
  void aDayFromElsewhereSharesNothing() {
    Day01 day = new Day01();
    Input input = Input.of("x");
    assertThat(List.of(day.part1(input), day.part1(input))).containsExactly(7, 7);
  }

  private static Day newDay(Field field) throws ReflectiveOperationException {
    return (Day) field.getDeclaringClass().getConstructor().newInstance();
  }

  @SuppressWarnings("unchecked") // The field was chosen by this type.
  private static Function<Input, Object> work(Field field, Day day) throws IllegalAccessException {
    field.setAccessible(true);
    return (Function<Input, Object>) field.get(day);
  }
}
