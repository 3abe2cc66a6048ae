package aoc.year2017;

import static java.util.stream.Collectors.joining;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Cycles;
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
 * <p>Techniques: cycle detection, repeated squaring.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which moves speak of places, and which of names?</i>
 *
 * <p>Keep the line as an array of letters. A spin and an exchange go by place, while a partner move
 * must first look up where its two names stand. With four dancers:
 *
 * <pre>{@code
 *          a b c d
 * s1       d a b c      the last one comes to the front
 * pa/c     d c b a      by name
 * x0/1     c d b a      by place
 * }</pre>
 *
 * <p>Places count from 0, and a number may have two digits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>There are only so many ways to stand in line. What happens once one of them comes back?</i>
 *
 * <p>Everything repeats. A dance can be undone, so the first line to come back is the starting one,
 * and for real inputs it does so within some dozens of dances. Dance until then, keeping each line,
 * and take the one whose number is the remainder of a billion by that period. For the dance {@code
 * s1,pa/c,x0/1} of four:
 *
 * <pre>{@code
 * dances   0     1     2     3     4     5     6
 * line     abcd  cdba  acdb  cbad  adbc  cadb  abcd
 * }</pre>
 *
 * <p>A billion leaves 4 by 6, so they end as adbc. The trap is to take the result of one dance for
 * a shuffle of places, and to repeat that. It gives badc after two dances, because partner moves
 * follow the names.
 *
 * <p>There is a way that needs no luck with the period. Moves by place and moves by name do not
 * affect each other, so a dance is two permutations: one of places and one of names. Two dances in
 * a row are again such a pair, and 30 doublings reach a billion. This is repeated squaring.
 *
 * <h2>The code</h2>
 *
 * <p>It takes the second way. The moves are folded into one {@code Dance} as they are read, and
 * {@link Cycles#repeated} does the doubling.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  static final Parameter PROGRAMS = Parameter.of("programs", 16, "how many programs dance");
  static final Parameter DANCES =
      Parameter.of("dances", 1_000_000_000, "how often they dance in part 2");

  private final Function<Input, Dance> dance = shared(Day16::parse);

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of("s3,x0/5,pb/k\n").part1("copakndefghijblm").part2("doagbnjefmhipklc"));
  }

  @Override
  public Object part1(Input input) {
    return dance.apply(input).lineUp();
  }

  @Override
  public Object part2(Input input) {
    Dance once = dance.apply(input);
    int times = input.getInt(DANCES, 0, Integer.MAX_VALUE);
    return Cycles.repeated(times, once, Dance.still(once.size()), Dance::then).lineUp();
  }

  /**
   * Place i is taken by whoever stood at {@code places[i]}, and name i becomes {@code names[i]}.
   * The arrays never change.
   */
  private record Dance(int[] places, int[] names) {
    static Dance still(int size) {
      int[] same = IntStream.range(0, size).toArray();
      return new Dance(same, same);
    }

    int size() {
      return places.length;
    }

    Dance then(Dance next) {
      int[] bothPlaces = new int[size()];
      int[] bothNames = new int[size()];
      for (int i = 0; i < size(); i++) {
        bothPlaces[i] = places[next.places[i]];
        bothNames[i] = next.names[names[i]];
      }
      return new Dance(bothPlaces, bothNames);
    }

    Dance thenSpin(int count) {
      int[] spun = new int[size()];
      System.arraycopy(places, size() - count, spun, 0, count);
      System.arraycopy(places, 0, spun, count, size() - count);
      return new Dance(spun, names);
    }

    Dance thenExchange(int place, int other) {
      int[] exchanged = places.clone();
      exchanged[place] = places[other];
      exchanged[other] = places[place];
      return new Dance(exchanged, names);
    }

    Dance thenPartner(int name, int other) {
      int[] renamed = names.clone();
      for (int i = 0; i < size(); i++) {
        if (names[i] == name || names[i] == other) {
          renamed[i] = names[i] == name ? other : name;
        }
      }
      return new Dance(places, renamed);
    }

    /** How the programs stand after this dance, if they stood in order before it. */
    String lineUp() {
      return Arrays.stream(places)
          .mapToObj(place -> Character.toString('a' + names[place]))
          .collect(joining());
    }
  }

  private static Dance parse(Input input) {
    Dance dance = Dance.still(input.getInt(PROGRAMS, 1, Require.LETTERS.length()));
    for (Line move : input.trimmed().line().split(",")) {
      dance = withMove(dance, move);
    }
    return dance;
  }

  private static Dance withMove(Dance dance, Line move) {
    int size = dance.size();
    Line rest = move.slice(1);
    return switch (move.slice(0, 1).only("sxp")) {
      case "s" -> dance.thenSpin(rest.toInt(0, size));
      case "x" -> {
        int[] places = rest.ints("{}/{}", 0, size - 1);
        yield dance.thenExchange(places[0], places[1]);
      }
      default -> {
        List<Line> names = rest.fields("{}/{}");
        yield dance.thenPartner(name(names.get(0), size), name(names.get(1), size));
      }
    };
  }

  private static int name(Line letter, int size) {
    if (letter.length() != 1 || letter.charAt(0) < 'a' || letter.charAt(0) >= 'a' + size) {
      throw letter.expected("the name of a program");
    }
    return letter.charAt(0) - 'a';
  }
}
