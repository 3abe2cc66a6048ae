package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.toolkit.Combinations;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * Day 18 by the letter: a number is a list of its regular numbers, each with its depth, and one
 * action is taken at a time.
 */
@AutoService(Day.class)
public final class Day18Plain extends Day {
  private record Regular(int value, int depth) {}

  @Override
  public Object part1(Input input) {
    return magnitude(parse(input).stream().reduce(Day18Plain::add).orElseThrow());
  }

  @Override
  public Object part2(Input input) {
    return Combinations.choose(parse(input), 2)
        .flatMap(Combinations::permutations)
        .mapToInt(two -> magnitude(add(two.get(0), two.get(1))))
        .max()
        .orElseThrow(() -> new BadInputException("expected at least two numbers"));
  }

  private static List<Regular> add(List<Regular> left, List<Regular> right) {
    List<Regular> sum = new ArrayList<>();
    Stream.concat(left.stream(), right.stream())
        .forEach(each -> sum.add(new Regular(each.value(), each.depth() + 1)));
    boolean acted = true;
    while (acted) {
      acted = explode(sum) || split(sum);
    }
    return sum;
  }

  private static boolean explode(List<Regular> number) {
    for (int i = 0; i < number.size(); i++) {
      if (number.get(i).depth() > 4) {
        raise(number, i - 1, number.get(i).value());
        raise(number, i + 1, number.remove(i + 1).value());
        number.set(i, new Regular(0, 4));
        return true;
      }
    }
    return false;
  }

  private static void raise(List<Regular> number, int index, int by) {
    if (index >= 0 && index < number.size()) {
      number.set(index, new Regular(number.get(index).value() + by, number.get(index).depth()));
    }
  }

  private static boolean split(List<Regular> number) {
    for (int i = 0; i < number.size(); i++) {
      Regular large = number.get(i);
      if (large.value() >= 10) {
        number.set(i, new Regular(large.value() / 2, large.depth() + 1));
        number.add(i + 1, new Regular((large.value() + 1) / 2, large.depth() + 1));
        return true;
      }
    }
    return false;
  }

  private static int magnitude(List<Regular> number) {
    return magnitude(new ArrayDeque<>(number), 0);
  }

  private static int magnitude(Deque<Regular> rest, int depth) {
    return rest.getFirst().depth() == depth
        ? rest.removeFirst().value()
        : 3 * magnitude(rest, depth + 1) + 2 * magnitude(rest, depth + 1);
  }

  private static List<List<Regular>> parse(Input input) {
    List<List<Regular>> numbers = new ArrayList<>();
    for (String text : Day18.homework(input)) {
      List<Regular> number = new ArrayList<>();
      for (int i = 0, depth = 0; i < text.length(); i++) {
        switch (text.charAt(i)) {
          case '[' -> depth++;
          case ']' -> depth--;
          case ',' -> {}
          default -> number.add(new Regular(text.charAt(i) - '0', depth));
        }
      }
      numbers.add(number);
    }
    return numbers;
  }
}
