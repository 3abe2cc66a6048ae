package aoc.year2017;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;

/**
 * One line that comes down from the top, turns left and right, and ends at a letter. It may cross
 * itself, but never at a corner or a letter. Corners lie where x and y are both odd, so lines side
 * by side have a gap between them, and the diagram has a blank margin.
 *
 * <p>The line is grown leg by leg. Where it is hemmed in, its last few legs are taken back.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final int REAL_SIDE = 100;
  private static final int MOST_LETTERS = 10;

  private record Leg(Direction way, int length) {}

  /** Every place that the line passes, in order. A crossing is there twice. */
  private final List<Point> line = new ArrayList<>();

  /** Where in the line each leg ends. */
  private final List<Integer> ends = new ArrayList<>();

  private final Set<Point> corners = new HashSet<>();
  private final Map<Point, Integer> passes = new HashMap<>();
  private int width;

  @Override
  public String generate(Choices choices) {
    int side = choices.side(3, REAL_SIDE);
    width = 2 * side + 1;
    Point start = new Point(2 * choices.between(0, side - 1) + 1, 0);
    line.add(start);
    addLeg(Direction.DOWN, 2 * choices.between(1, side / 3) + 1);
    choices.list(choices.count(1, 6 * REAL_SIDE), () -> grow(choices));
    CharGrid diagram = draw(choices);
    addLetters(choices, diagram);
    return Layouts.joined("\n", Graphs.nodes(width).stream().map(diagram::row).toList());
  }

  private boolean grow(Choices choices) {
    Direction heading = heading(line.size() - 1);
    List<Leg> legs = new ArrayList<>(legs(heading.turnLeft()));
    legs.addAll(legs(heading.turnRight()));
    if (legs.isEmpty()) {
      choices.list(Math.min(ends.size() - 1, choices.between(1, 6)), this::removeLeg);
      return false;
    }
    Leg leg = choices.pick(legs);
    addLeg(leg.way(), leg.length());
    return true;
  }

  /** A leg must end on a blank. It cannot run along another without first meeting its corner. */
  private List<Leg> legs(Direction way) {
    List<Leg> legs = new ArrayList<>();
    for (int length = 2; ; length += 2) {
      Point end = line.get(line.size() - 1).step(way, length);
      if (Math.min(end.x(), end.y()) < 0
          || Math.max(end.x(), end.y()) >= width
          || corners.contains(end)) {
        return legs;
      }
      if (passes.getOrDefault(end, 0) == 0) {
        legs.add(new Leg(way, length));
      }
    }
  }

  private void addLeg(Direction way, int length) {
    Point at = line.get(line.size() - 1);
    for (int i = 0; i < length; i++) {
      at = at.step(way);
      line.add(at);
      passes.merge(at, 1, Integer::sum);
    }
    ends.add(line.size() - 1);
    corners.add(at);
  }

  private Point removeLeg() {
    Point corner = line.get(ends.remove(ends.size() - 1));
    corners.remove(corner);
    List<Point> leg = line.subList(ends.get(ends.size() - 1) + 1, line.size());
    leg.forEach(place -> passes.merge(place, -1, Integer::sum));
    leg.clear();
    return corner;
  }

  /** The way in which the line arrives at one of its places. */
  private Direction heading(int index) {
    Point step = line.get(index).minus(line.get(index - 1));
    return Direction.of(step.x() > 0 ? 'R' : step.x() < 0 ? 'L' : step.y() > 0 ? 'D' : 'U');
  }

  private CharGrid draw(Choices choices) {
    CharGrid diagram = new CharGrid(width, width, ' ');
    diagram.set(line.get(0), '|');
    for (int i = 1; i < line.size(); i++) {
      if (diagram.get(line.get(i)) == ' ' || choices.chance(0.5)) {
        diagram.set(line.get(i), heading(i).dx() == 0 ? '|' : '-');
      }
    }
    ends.forEach(end -> diagram.set(line.get(end), '+'));
    return diagram;
  }

  /** After an even number of steps, the line is between two places where it could turn or cross. */
  private void addLetters(Choices choices, CharGrid diagram) {
    Supplier<String> letters = Names.unused(choices, Names.UPPER, 1, 1);
    diagram.set(line.get(line.size() - 1), letters.get().charAt(0));
    choices.list(
        Math.min(MOST_LETTERS, choices.side(1, choices.between(8, MOST_LETTERS))) - 1,
        () -> {
          Point place = line.get(2 * choices.between(1, line.size() / 2 - 1));
          diagram.set(place, letters.get().charAt(0));
          return place;
        });
  }
}
