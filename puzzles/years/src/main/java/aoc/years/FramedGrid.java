package aoc.years;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Point;
import java.util.Arrays;

/**
 * A map as one array, for the days that take many steps. A cell is an index into it, and a step
 * adds an offset: 1 to go right, {@code stride} to go down. A frame of {@link CharGrid#OUTSIDE}
 * surrounds the map, so a step from inside never leaves the array.
 */
public record FramedGrid(char[] cells, int stride) {
  public static final int UP = 0;
  public static final int RIGHT = 1;
  public static final int DOWN = 2;
  public static final int LEFT = 3;

  public static FramedGrid of(CharGrid grid) {
    int stride = grid.width() + 2;
    char[] cells = new char[stride * (grid.height() + 2)];
    for (int y = 0; y < grid.height(); y++) {
      grid.row(y).getChars(0, grid.width(), cells, (y + 1) * stride + 1);
    }
    return new FramedGrid(cells, stride);
  }

  public int cell(Point point) {
    return (point.y() + 1) * stride + point.x() + 1;
  }

  public Point point(int cell) {
    return new Point(cell % stride - 1, cell / stride - 1);
  }

  /** The offset of a step in each heading, clockwise from {@link #UP}. */
  public int[] steps() {
    return new int[] {-stride, 1, stride, -1};
  }

  /** Whether a cell is inside the map and no wall. */
  public boolean isOpen(int cell) {
    return cells[cell] != '#' && cells[cell] != CharGrid.OUTSIDE;
  }

  /** The fewest steps from a cell to each cell, or -1 where there is no way. */
  public int[] distancesFrom(int start) {
    int[] distances = new int[cells.length];
    Arrays.fill(distances, -1);
    int[] steps = steps();
    int[] queue = new int[cells.length];
    int queued = 0;
    if (isOpen(start)) {
      distances[start] = 0;
      queue[queued++] = start;
    }
    for (int i = 0; i < queued; i++) {
      for (int step : steps) {
        int next = queue[i] + step;
        if (distances[next] < 0 && isOpen(next)) {
          distances[next] = distances[queue[i]] + 1;
          queue[queued++] = next;
        }
      }
    }
    return distances;
  }
}
