package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Counter;
import aoc.toolkit.Day;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Day 2: Inventory Management System.
 *
 * <p>Techniques: counting, strings, sets.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do you need to know of an ID, once the order of its letters is forgotten?</i>
 *
 * <p>Count how often each letter occurs in it, and ask whether any count is 2 and whether any is 3.
 * An ID with two different pairs still counts once, and one ID can count for both questions.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What happens to the two IDs if you cut the same place out of both?</i>
 *
 * <p>At the one place where they differ, the cut makes them equal, and what is left is the answer.
 * So for each place, put the shortened IDs into a set and watch for a repeat. Comparing all pairs
 * is fast enough too, if you compare place by place and not as sets of letters.
 */
@AutoService(Day.class)
public final class Day02 extends Day {

  @Override
  public List<Example> examples() {
    // Two IDs have a pair of letters, and one has a triple.
    return List.of(Example.of("sleet\nsheet\nmummy\nfrost\n").part1(2).part2("seet"));
  }

  @Override
  public Object part1(Input input) {
    List<Counter<Character>> letters = ids(input).stream().map(Counter::ofChars).toList();
    return withLetter(letters, 2) * withLetter(letters, 3);
  }

  @Override
  public Object part2(Input input) {
    Set<String> ids = new HashSet<>(ids(input));
    Set<String> common = new HashSet<>();
    int longest = ids.stream().mapToInt(String::length).max().orElseThrow();
    for (int place = 0; place < longest; place++) {
      Set<String> seen = new HashSet<>();
      for (String id : ids) {
        if (place < id.length()) {
          String rest = id.substring(0, place) + id.substring(place + 1);
          if (!seen.add(rest)) {
            common.add(rest);
          }
        }
      }
    }
    if (common.size() != 1 || common.contains("")) {
      throw new BadInputException("expected one pair of IDs that share all letters but one");
    }
    return common.iterator().next();
  }

  private static long withLetter(List<Counter<Character>> ids, long times) {
    return ids.stream().filter(letters -> letters.asMap().containsValue(times)).count();
  }

  private static List<String> ids(Input input) {
    List<String> ids = new ArrayList<>();
    for (Line line : Require.lines(input)) {
      if (line.length() > 100) {
        throw line.expected("at most 100 letters");
      }
      ids.add(line.only(Require.LETTERS));
    }
    return ids;
  }
}
