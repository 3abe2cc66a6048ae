package aoc.year2023;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;

/**
 * Patterns with odd sides. Each is painted to reflect in two mirrors, and then smudged at a place
 * that only the second one reflects. It is kept if no third line is a mirror, with a smudge or
 * without.
 */
@AutoService(Generator.class)
public final class Day13Generator implements Generator {
  private static final int REAL_HALF_SIDE = 8;
  private static final char BLANK = ' ';

  /** A line with so many columns, if it is upright, or else rows, before it. */
  private record Mirror(boolean upright, int before) {
    Point image(Point point) {
      return upright
          ? new Point(2 * before - 1 - point.x(), point.y())
          : new Point(point.x(), 2 * before - 1 - point.y());
    }
  }

  @Override
  public String generate(Choices choices) {
    int half = Math.min(REAL_HALF_SIDE, choices.side(2, REAL_HALF_SIDE));
    Supplier<Integer> side = () -> 2 * choices.between(Math.max(1, half / 2 - 1), half) + 1;
    return String.join(
        "\n\n",
        choices.list(
            choices.count(1, 100),
            () -> {
              int width = side.get();
              int height = side.get();
              return choices
                  .until(() -> pattern(choices, width, height), Day13Generator::hasOneOfEachMirror)
                  .toString();
            }));
  }

  private static CharGrid pattern(Choices choices, int width, int height) {
    CharGrid pattern = new CharGrid(width, height, BLANK);
    Mirror clean = anyMirror(choices, pattern);
    Mirror smudged = anyMirror(choices, pattern);
    List<Point> points = pattern.points();
    for (Point point : points) {
      if (pattern.get(point) == BLANK) {
        paint(pattern, point, choices.pick(".#"), List.of(clean, smudged));
      }
    }
    List<Point> places =
        points.stream()
            .filter(
                point ->
                    pattern.contains(smudged.image(point)) && !pattern.contains(clean.image(point)))
            .toList();
    if (!places.isEmpty()) {
      Point smudge = choices.pick(places);
      pattern.set(smudge, pattern.get(smudge) == '#' ? '.' : '#');
    }
    return pattern;
  }

  /** Mirrors beside an edge are the easiest to miss, so there are many. */
  private static Mirror anyMirror(Choices choices, CharGrid pattern) {
    boolean upright = choices.chance(0.5);
    int last = (upright ? pattern.width() : pattern.height()) - 1;
    return new Mirror(
        upright, choices.chance(0.2) ? choices.pick(List.of(1, last)) : choices.between(1, last));
  }

  /** Paints a point, its images, and theirs. */
  private static void paint(CharGrid pattern, Point point, char ground, List<Mirror> mirrors) {
    if (pattern.get(point) == BLANK) {
      pattern.set(point, ground);
      mirrors.forEach(mirror -> paint(pattern, mirror.image(point), ground, mirrors));
    }
  }

  private static boolean hasOneOfEachMirror(CharGrid pattern) {
    List<Integer> flaws = new ArrayList<>();
    for (CharGrid view : List.of(pattern, pattern.transposed())) {
      for (int above = 1; above < view.height(); above++) {
        flaws.add(flaws(view, above));
      }
    }
    return Collections.frequency(flaws, 0) == 1 && Collections.frequency(flaws, 1) == 1;
  }

  /** How many cells of the rows above a line differ from their images. */
  private static int flaws(CharGrid pattern, int above) {
    int flaws = 0;
    for (int y = above - 1, image = above; y >= 0 && image < pattern.height(); y--, image++) {
      for (int x = 0; x < pattern.width(); x++) {
        flaws += pattern.get(x, y) == pattern.get(x, image) ? 0 : 1;
      }
    }
    return flaws;
  }
}
