package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;

/**
 * Day 11: Space Police.
 *
 * <p>Techniques: Intcode, simulation.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How do you tell a panel that was painted black from one that was never painted?</i>
 *
 * <p>Keep the hull as a map from position to colour that holds only the painted panels; its size is
 * the answer, and the robot may wander anywhere. Looking at a panel must not add it. The program
 * keeps running between moves, and gives two outputs for each input.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do the white panels look like from above?</i>
 *
 * <p>Start with only the robot's own panel white, and afterwards draw the box around the white
 * panels. If the letters are upside down or mirrored, your y axis or your turns run the wrong way.
 */
@AutoService(Day.class)
public final class Day11 extends Day {
  private static final int BLACK = 0;
  private static final int WHITE = 1;
  private static final int MOST_PANELS = 200_000;

  @Override
  public List<Example> examples() {
    // It plays back a list of colours and turns, which draw one letter.
    return List.of(
        Example.of(
                "109,24,1101,0,20,22,3,23,204,0,204,1,109,2,1001,22,-1,22,1005,22,6,99,0,0,"
                    + "1,0,0,0,0,0,1,1,1,0,0,1,0,1,1,0,1,0,0,1,1,0,1,0,0,1,0,1,1,1,1,0,0,1,0,1,1,"
                    + "0,1,0\n")
            .part1(18)
            .part2("L"));
  }

  @Override
  public Object part1(Input input) {
    return paint(input, new HashMap<>()).size();
  }

  @Override
  public Object part2(Input input) {
    Map<Point, Integer> hull = paint(input, new HashMap<>(Map.of(Point.ORIGIN, WHITE)));
    hull.values().removeIf(colour -> colour == BLACK);
    if (hull.isEmpty()) {
      throw new BadInputException("the robot leaves no white panel");
    }
    IntSummaryStatistics xs = hull.keySet().stream().mapToInt(Point::x).summaryStatistics();
    IntSummaryStatistics ys = hull.keySet().stream().mapToInt(Point::y).summaryStatistics();
    if ((xs.getMax() - xs.getMin() + 1L) * (ys.getMax() - ys.getMin() + 1) > MOST_PANELS) {
      throw new BadInputException("the painting is too large to be an identifier");
    }
    CharGrid picture =
        new CharGrid(xs.getMax() - xs.getMin() + 1, ys.getMax() - ys.getMin() + 1, '.');
    hull.keySet()
        .forEach(panel -> picture.set(panel.x() - xs.getMin(), panel.y() - ys.getMin(), '#'));
    return picture;
  }

  private static Map<Point, Integer> paint(Input input, Map<Point, Integer> hull) {
    Intcode brain = Intcode.load(input);
    Budget budget = new Budget(MOST_PANELS, "the robot never stops painting");
    Point at = Point.ORIGIN;
    Direction heading = Direction.UP;
    // The camera is read only when the program asks for it.
    while (brain.hasOutput() || brain.send(hull.getOrDefault(at, BLACK)).hasOutput()) {
      budget.spend(1);
      hull.put(at, brain.read("a colour", BLACK, WHITE));
      heading = brain.read("a turn", 0, 1) == 0 ? heading.turnLeft() : heading.turnRight();
      at = at.step(heading);
    }
    brain.finish();
    return hull;
  }
}
