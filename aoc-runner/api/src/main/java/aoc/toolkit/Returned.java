package aoc.toolkit;

import aoc.api.Answer;
import aoc.api.Grid;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Reads whatever a {@link Day}'s part returned as an answer. */
final class Returned {
  /** Below this, a double holds every integer exactly. */
  private static final double EXACT_DOUBLES = 0x1p53;

  /** Far more cells than any letters take, and still few enough to show. */
  private static final int LARGEST_PICTURE = 1 << 20;

  private Returned() {}

  static Answer asAnswer(@Nullable Object value) {
    if (value == null) {
      // A stub and a search that failed look alike, so say only what is known.
      return Answer.unsolved("the part returned null");
    }
    if (value instanceof Answer answer) {
      return answer;
    }
    if (value instanceof Optional<?> optional) {
      return asAnswer(optional.orElseThrow(Returned::empty));
    }
    if (value instanceof OptionalInt optional) {
      return Answer.of(optional.orElseThrow(Returned::empty));
    }
    if (value instanceof OptionalLong optional) {
      return Answer.of(optional.orElseThrow(Returned::empty));
    }
    if (value instanceof Double real && real == Math.rint(real) && Math.abs(real) < EXACT_DOUBLES) {
      return Answer.of(real.longValue());
    }
    if (value instanceof char[] letters) {
      return Answer.of(new String(letters));
    }
    if (value instanceof char[][] rows) {
      return asAnswer(CharGrid.of(Arrays.stream(rows).map(String::new).toList()));
    }
    if (value instanceof Collection<?> items && items.stream().allMatch(Point.class::isInstance)) {
      return asAnswer(picture(items.stream().map(Point.class::cast).toList()));
    }
    if (value instanceof Number
        || value instanceof CharSequence
        || value instanceof Character
        || value instanceof Point
        || value instanceof Point3
        || value instanceof Grid
        || value instanceof CharGrid) {
      return Answer.of(value.toString());
    }
    throw new IllegalStateException(
        "a part must return a number or a text, a Point, or letter art as a grid (CharGrid, Grid,"
            + " char[][]) or a set of Points, but this one returned a "
            + value.getClass().getSimpleName());
  }

  private static CharGrid picture(List<Point> points) {
    if (points.isEmpty()) {
      throw new NoSuchElementException("the part returned an empty collection");
    }
    BoundingBox box = BoundingBox.of(points);
    // A single row would pass for a text, such as "#.#".
    if (box.height() == 1 || box.area() > LARGEST_PICTURE) {
      throw new IllegalStateException(
          "the part returned points that span %d by %d cells, which cannot be letter art"
              .formatted(box.width(), box.height()));
    }
    return CharGrid.ofPoints(points);
  }

  private static NoSuchElementException empty() {
    return new NoSuchElementException("the part returned an empty optional");
  }
}
