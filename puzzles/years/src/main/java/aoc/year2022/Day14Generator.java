package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Paths of rock: cups, combs and ledges, each below the last and about where its sand spills over.
 * Paths run either way, double back and are repeated. No rock reaches the diagonal that runs down
 * to the right from the source, so sand finds the abyss before it can block the source.
 */
@AutoService(Generator.class)
public final class Day14Generator implements Generator {
  private static final int SOURCE_X = 500;
  private static final int TALLEST = 9;

  /** Where the sand should be falling, and the highest row for the next shape. */
  private Point stream = new Point(SOURCE_X, 13);

  @Override
  public String generate(Choices choices) {
    List<String> paths = new ArrayList<>();
    for (String shape : choices.list(choices.count(1, 13), () -> shape(choices))) {
      paths.addAll(Collections.nCopies(choices.side(1, choices.between(3, 19)), shape));
    }
    return String.join("\n", choices.shuffled(paths));
  }

  private String shape(Choices choices) {
    int width = 2 * choices.between(3, 8);
    boolean spillsRight = choices.chance(0.5);
    int inset = choices.between(1, width / 2 - 1);
    int left =
        Math.min(
            stream.x() - (spillsRight ? width - inset : inset), SOURCE_X + stream.y() - 1 - width);
    int floor = stream.y() + TALLEST;
    stream = new Point(spillsRight ? left + width + 1 : left - 1, floor + choices.between(2, 4));
    List<Point> path = outline(choices, new Point(left, floor), width);
    if (choices.chance(0.5)) {
      Collections.reverse(path);
    }
    return String.join(" -> ", path.stream().map(at -> at.x() + "," + at.y()).toList());
  }

  private static List<Point> outline(Choices choices, Point corner, int width) {
    if (!choices.chance(0.85)) {
      return new ArrayList<>(List.of(corner, corner.step(Direction.RIGHT, width)));
    }
    int rim = choices.between(1, TALLEST);
    int spacing = choices.chance(0.5) ? 2 : width;
    List<Point> path = new ArrayList<>();
    for (int x = 0; x <= width; x += spacing) {
      Point foot = corner.step(Direction.RIGHT, x);
      int height = x % width == 0 ? rim : choices.between(1, rim);
      path.addAll(List.of(foot, foot.step(Direction.UP, height), foot));
    }
    // The path starts and ends at the rim.
    return path.subList(1, path.size() - 1);
  }
}
