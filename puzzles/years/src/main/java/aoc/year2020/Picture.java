package aoc.year2020;

import java.util.List;
import java.util.stream.IntStream;

/** A square of dark and light pixels, for day 20. Turning it makes a new view, not a copy. */
record Picture(int size, Pixels pixels) {
  /** Whether the pixel at a position is dark. */
  interface Pixels {
    boolean at(int x, int y);
  }

  /** The four turns, and the four of the mirror image. */
  List<Picture> orientations() {
    int last = size - 1;
    return IntStream.range(0, 8)
        .mapToObj(
            way ->
                new Picture(
                    size,
                    (x, y) -> {
                      int u = (way & 1) == 0 ? x : last - x;
                      int v = (way & 2) == 0 ? y : last - y;
                      return (way & 4) == 0 ? pixels.at(u, v) : pixels.at(v, u);
                    }))
        .toList();
  }

  /** A row's pixels as the bits of a number. */
  long row(int y) {
    long bits = 0;
    for (int x = 0; x < size; x++) {
      bits = 2 * bits + (pixels.at(x, y) ? 1 : 0);
    }
    return bits;
  }

  long column(int x) {
    return new Picture(size, (u, v) -> pixels.at(v, u)).row(x);
  }
}
