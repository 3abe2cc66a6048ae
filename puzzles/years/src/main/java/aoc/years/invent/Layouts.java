package aoc.years.invent;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Point;
import java.util.Iterator;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Ways to lay out what was drawn. */
public final class Layouts {
  private Layouts() {}

  /** The items in a row, with a separator between them: "1,2,3". */
  public static String joined(String separator, List<?> items) {
    return items.stream().map(String::valueOf).collect(joining(separator));
  }

  /** One line for each item, which is given its number, counted from 1. */
  public static <T> String numbered(List<T> items, BiFunction<Integer, T, String> line) {
    return IntStream.range(0, items.size())
        .mapToObj(i -> line.apply(i + 1, items.get(i)))
        .collect(joining("\n"));
  }

  /** A grid whose cells know their place. */
  public static CharGrid grid(
      Choices choices, int width, int height, Function<Point, Character> cell) {
    Iterator<Point> places = new CharGrid(width, height, '.').points().iterator();
    return choices.grid(width, height, () -> cell.apply(places.next()));
  }
}
