package aoc.year2017;

import static java.util.stream.Collectors.joining;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Day 16: Permutation Promenade.
 *
 * <p>Spins and exchanges move places whoever stands there; partner moves swap names wherever they
 * stand. Neither kind affects the other, so a dance is one shuffle of places and one of names.
 * Doing a shuffle twice is again a shuffle, and 30 such doublings reach a billion.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  static final Parameter PROGRAMS = Parameter.of("programs", 16, "how many programs dance");
  static final Parameter DANCES =
      Parameter.of("dances", 1_000_000_000, "how often they dance in part 2");

  /**
   * Place i is taken by whoever stood at {@code places[i]}, and name i becomes {@code names[i]}.
   */
  private record Dance(int[] places, int[] names) {}

  private final Function<Input, Dance> dance = shared(Day16::parse);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("s3,x0/5,pb/k\n").part1("copakndefghijblm").part2("doagbnjefmhipklc"));
  }

  @Override
  public Object part1(Input input) {
    return lineUp(dance.apply(input), 1);
  }

  @Override
  public Object part2(Input input) {
    return lineUp(dance.apply(input), input.getInt(DANCES, 0, Integer.MAX_VALUE));
  }

  private static String lineUp(Dance once, int dances) {
    int[] names = repeated(once.names(), dances);
    return Arrays.stream(repeated(once.places(), dances))
        .mapToObj(place -> Character.toString('a' + names[place]))
        .collect(joining());
  }

  private static int[] repeated(int[] shuffle, int times) {
    if (times == 0) {
      return IntStream.range(0, shuffle.length).toArray();
    }
    int[] even = repeated(combined(shuffle, shuffle), times / 2);
    return times % 2 == 0 ? even : combined(even, shuffle);
  }

  private static int[] combined(int[] first, int[] second) {
    return Arrays.stream(first).map(i -> second[i]).toArray();
  }

  private static Dance parse(Input input) {
    int size = input.getInt(PROGRAMS, 1, Require.LETTERS.length());
    int[] places = IntStream.range(0, size).toArray();
    int[] bearers = places.clone();
    int front = 0;
    for (Line move : input.trimmed().line().split(",")) {
      Line rest = move.slice(1);
      switch (move.slice(0, 1).only("sxp")) {
        case "s" -> front = (front + size - rest.toInt(0, size)) % size;
        case "x" -> {
          int[] pair = rest.ints("{}/{}", 0, size - 1);
          swap(places, (front + pair[0]) % size, (front + pair[1]) % size);
        }
        default -> {
          List<Line> pair = rest.fields("{}/{}");
          swap(bearers, name(pair.get(0), size), name(pair.get(1), size));
        }
      }
    }
    Dance dance = new Dance(new int[size], new int[size]);
    for (int i = 0; i < size; i++) {
      dance.places()[i] = places[(front + i) % size];
      dance.names()[bearers[i]] = i;
    }
    return dance;
  }

  private static int name(Line letter, int size) {
    if (letter.length() != 1 || letter.charAt(0) < 'a' || letter.charAt(0) >= 'a' + size) {
      throw letter.expected("the name of a program");
    }
    return letter.charAt(0) - 'a';
  }

  private static void swap(int[] values, int i, int j) {
    int value = values[i];
    values[i] = values[j];
    values[j] = value;
  }
}
