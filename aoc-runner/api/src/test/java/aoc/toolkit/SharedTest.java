package aoc.toolkit;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Solver;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever a day puts through {@code shared}, a part answers as it would without it. */
class SharedTest {
  record Move(long from) {
    Move {
      from -= 1;
    }
  }

  enum Shape {
    ARRAY(numbers -> numbers.stream().mapToLong(Long::longValue).toArray()),
    LIST(ArrayList::new),
    HASH_SET(HashSet::new),
    QUEUE(ArrayDeque::new),
    RECORDS_THAT_NORMALISE(numbers -> new ArrayList<>(numbers.stream().map(Move::new).toList())),
    SORTED_BY_A_COMPARATOR(
        numbers ->
            numbers.stream()
                .collect(
                    Collectors.toCollection(() -> new TreeSet<Long>(Comparator.reverseOrder()))));

    @SuppressWarnings("ImmutableEnumChecker") // None of them keeps anything.
    final Function<List<Long>, Object> make;

    Shape(Function<List<Long>, Object> make) {
      this.make = make;
    }
  }

  /** Its work sets a field, and each part uses up some of the result. */
  static class Y2021Day01 extends Day {
    private final Function<Input, Object> parsed = shared(this::parse);
    private int width;

    Object parse(Input input) {
      List<Long> numbers = Arrays.stream(input.integers()).boxed().toList();
      width = numbers.size();
      return Shape.valueOf(input.parameters().get("shape")).make.apply(numbers);
    }

    String useUp(Object result) {
      if (result instanceof long[] array) {
        array[0]++;
        return width + Arrays.toString(array);
      }
      var items = ((Iterable<?>) result).iterator();
      Object first = items.next();
      items.remove();
      return width + " " + first + result;
    }

    @Override
    public Object part1(Input input) {
      return useUp(parsed.apply(input));
    }

    @Override
    public Object part2(Input input) {
      return useUp(parsed.apply(input));
    }
  }

  @ParameterizedTest
  @EnumSource(Shape.class)
  void aPartAnswersAlikeAloneAfterTheOtherAndWithoutShared(Shape shape) {
    Random random = new Random(26);
    for (int round = 0; round < 50; round++) {
      String text =
          random
              .ints(1 + random.nextInt(8), -99, 99)
              .mapToObj(n -> n + "\n")
              .collect(Collectors.joining());
      Input input = Input.of(text).withParameters(Map.of("shape", shape.name()));
      Y2021Day01 plain = new Y2021Day01();
      String withoutShared = plain.useUp(plain.parse(input));
      Solver oneFirst = new Y2021Day01().asSolver();
      Solver twoFirst = new Y2021Day01().asSolver();

      assertThat(
              List.of(
                  oneFirst.part1(input),
                  oneFirst.part2(input),
                  twoFirst.part2(input),
                  twoFirst.part1(input)))
          .allSatisfy(answer -> assertThat(answer).hasToString(withoutShared));
    }
  }
}
