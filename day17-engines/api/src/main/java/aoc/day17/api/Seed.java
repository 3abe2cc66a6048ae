package aoc.day17.api;

import aoc.api.BadInputException;
import aoc.api.Grid;
import aoc.api.Input;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The flat rectangle of cubes that a job starts from, with x and y counted from 0. Immutable. */
public final class Seed {
  /** Says which cubes are active. */
  @FunctionalInterface
  public interface Cubes {
    /** Whether the cube in column x of row y is active. */
    boolean isActive(int x, int y);
  }

  private final int width;
  private final int height;
  private final boolean[] active;

  private Seed(int width, int height, boolean[] active) {
    this.width = width;
    this.height = height;
    this.active = active;
  }

  /** Reads rows of {@code #} and {@code .}; throws {@link BadInputException} with the place. */
  public static Seed parse(String text) {
    return parse(Input.of(text));
  }

  /** Reads rows of {@code #} and {@code .}; throws {@link BadInputException} with the place. */
  public static Seed parse(Input input) {
    Seed clean = parseIfClean(input.text());
    if (clean != null) {
      return clean;
    }
    // Forgive blank lines and spaces around the rows, and let the grid name any other fault.
    Grid grid = input.trimmed().grid("#.");
    return of(grid.width(), grid.height(), (x, y) -> grid.at(x, y) == '#');
  }

  /** One pass with no copy of the lines: on the puzzle's own size, parsing rivals solving. */
  private static @Nullable Seed parseIfClean(String text) {
    int width = text.indexOf('\n');
    if (width < 1 || text.length() % (width + 1) != 0) {
      return null;
    }
    int height = text.length() / (width + 1);
    boolean[] active = new boolean[width * height];
    boolean clean = true;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        char cube = text.charAt(y * (width + 1) + x);
        active[y * width + x] = cube == '#';
        clean &= (cube - '#') * (cube - '.') == 0;
      }
      clean &= text.charAt(y * (width + 1) + width) == '\n';
    }
    return clean ? new Seed(width, height, active) : null;
  }

  /** Copies a rectangle of at least one cube, row by row. */
  public static Seed of(int width, int height, Cubes cubes) {
    if (width < 1 || height < 1) {
      throw new IllegalArgumentException("a seed cannot be " + width + " by " + height);
    }
    boolean[] active = new boolean[Math.multiplyExact(width, height)];
    for (int i = 0; i < active.length; i++) {
      active[i] = cubes.isActive(i % width, i / width);
    }
    return new Seed(width, height, active);
  }

  /** The number of columns. */
  public int width() {
    return width;
  }

  /** The number of rows. */
  public int height() {
    return height;
  }

  /** Whether a cube is active. None is outside the rectangle. */
  public boolean isActive(int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && active[y * width + x];
  }

  /** Counts the active cubes. */
  public int population() {
    int population = 0;
    for (boolean cube : active) {
      population += cube ? 1 : 0;
    }
    return population;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Seed that && width == that.width && Arrays.equals(active, that.active);
  }

  @Override
  public int hashCode() {
    return 31 * width + Arrays.hashCode(active);
  }

  /** The rows as {@link #parse} reads them, without a final newline. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < active.length; i++) {
      text.append(i > 0 && i % width == 0 ? "\n" : "").append(active[i] ? '#' : '.');
    }
    return text.toString();
  }
}
