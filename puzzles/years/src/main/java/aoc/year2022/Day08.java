package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Day;
import aoc.toolkit.Direction;
import aoc.toolkit.Point;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 8: Treetop Tree House.
 *
 * <p>Techniques: grids.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What stops a walk from a tree towards the edge?</i>
 *
 * <p>Walk from each tree in the four directions, until a tree is at least as tall or the grid ends.
 * The tree is visible if any of the walks gets out. Count it once, however many do.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does the tree that blocks the view count?</i>
 *
 * <p>It does, but the step off the grid does not. Count the trees along each of the four walks, and
 * multiply. Only the height of the tree that you stand on matters: a low tree behind a middling one
 * is still counted.
 *
 * <h2>The code</h2>
 *
 * <p>One survey serves both parts. With only ten heights, few walks are long.
 */
@AutoService(Day.class)
public final class Day08 extends Day {
  private record Survey(int visible, long bestScore) {}

  private final Function<Input, Survey> survey = shared(Day08::survey);

  @Override
  public List<Example> examples() {
    return List.of(Example.of("1111\n1521\n1131\n1111\n").part1(15).part2(4));
  }

  @Override
  public Object part1(Input input) {
    return survey.apply(input).visible();
  }

  @Override
  public Object part2(Input input) {
    return survey.apply(input).bestScore();
  }

  private static Survey survey(Input input) {
    CharGrid forest = CharGrid.of(input.trimmed().lines(), "0123456789");
    int visible = 0;
    long bestScore = 0;
    for (Point tree : forest.points()) {
      boolean seen = false;
      long score = 1;
      for (Direction direction : Direction.ALL) {
        int steps = stepsToObstacle(forest, tree, direction);
        boolean open = !forest.contains(tree.step(direction, steps));
        seen |= open;
        score *= open ? steps - 1 : steps;
      }
      visible += seen ? 1 : 0;
      bestScore = Math.max(bestScore, score);
    }
    return new Survey(visible, bestScore);
  }

  private static int stepsToObstacle(CharGrid forest, Point tree, Direction direction) {
    char height = forest.get(tree);
    for (int steps = 1; ; steps++) {
      char other = forest.get(tree.step(direction, steps));
      if (other == CharGrid.OUTSIDE || other >= height) {
        return steps;
      }
    }
  }
}
