package aoc.year2023;

import static java.util.stream.Collectors.joining;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Outlines;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Two clockwise loops with as many steps, one in the plain columns and one in the colours. Both
 * follow one outline on a lattice, each from a corner of its own.
 *
 * <p>Each point of the lattice owns a square of ground, and a strip of undug ground parts the
 * squares. The trench turns once in a square, or else steps aside in it. So it never touches
 * itself, every step is short, and level and upright steps take turns.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  /** The shortest step, and the least distance between two trenches. */
  private static final int GAP = 2;

  /** The lattice's spacing in part 1, which gives steps of up to 12. */
  private static final int PITCH = 7;

  private record Step(char way, int length) {
    static Step between(Point from, Point to) {
      Point move = to.minus(from);
      char way = move.x() > 0 ? 'R' : move.x() < 0 ? 'L' : move.y() > 0 ? 'D' : 'U';
      return new Step(way, from.distance(to));
    }

    String asColour() {
      return "#%5s%s".formatted(Integer.toHexString(length), "RDLU".indexOf(way)).replace(' ', '0');
    }
  }

  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, 34);
    List<Point> outline = Outlines.loop(choices, side, side, choices.count(0, 4500), 1);
    List<Step> plain = steps(choices, outline, PITCH);
    // A step is under twice the pitch, so it fits in five hexadecimal digits.
    List<Step> coloured = steps(choices, outline, choices.between(250_000, 350_000));
    return IntStream.range(0, plain.size())
        .mapToObj(
            i ->
                "%s %s (%s)"
                    .formatted(
                        plain.get(i).way(), plain.get(i).length(), coloured.get(i).asColour()))
        .collect(joining("\n"));
  }

  private static List<Step> steps(Choices choices, List<Point> outline, int pitch) {
    List<Point> corners = corners(choices, outline, pitch);
    // The first step stays a level one.
    Collections.rotate(corners, 2 * choices.between(0, corners.size() / 2 - 1));
    return IntStream.range(0, corners.size())
        .mapToObj(i -> Step.between(corners.get(i), corners.get((i + 1) % corners.size())))
        .toList();
  }

  /**
   * The outline starts at its top left corner, which it reaches upwards and leaves to the right.
   */
  private static List<Point> corners(Choices choices, List<Point> outline, int pitch) {
    int widest = pitch - GAP;
    int firstLane = choices.between(0, widest);
    // How far below or to the right of the lattice's line the trench now runs.
    int lane = firstLane;
    List<Point> corners = new ArrayList<>();
    for (int i = 1; i <= outline.size(); i++) {
      Point point = outline.get(i % outline.size());
      boolean arrivesLevel = outline.get(i - 1).y() == point.y();
      boolean leavesLevel = outline.get((i + 1) % outline.size()).y() == point.y();
      Point square = point.times(pitch);
      int along = choices.between(0, widest);
      if (i == outline.size()) {
        corners.add(0, square.plus(new Point(lane, firstLane)));
      } else if (arrivesLevel == leavesLevel) {
        corners.add(square.plus(place(arrivesLevel, along, lane)));
        lane = (lane + choices.between(GAP, widest + 1 - GAP)) % (widest + 1);
        corners.add(square.plus(place(arrivesLevel, along, lane)));
      } else {
        corners.add(square.plus(place(arrivesLevel, along, lane)));
        lane = along;
      }
    }
    return corners;
  }

  private static Point place(boolean level, int along, int lane) {
    return level ? new Point(along, lane) : new Point(lane, along);
  }
}
