package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/**
 * Day 22: Sand Slabs.
 *
 * <p>Techniques: simulation, graphs, trees.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In which order should the bricks fall?</i>
 *
 * <p>From the lowest up. For each spot of the ground, keep the height there and the brick on top. A
 * brick comes to rest just above the greatest height under it, and the bricks at that height
 * support it; count each of them once. A brick is safe to remove unless it is some brick's only
 * supporter.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>When does a brick with several supporters fall?</i>
 *
 * <p>Only when all of them do. For each brick, start a set of fallen ones with it, go through the
 * others from the lowest up, and add each whose supporters are all in the set. Bricks on the ground
 * have no supporters, and stay. Do not count the one that you removed.
 *
 * <h2>The code</h2>
 *
 * <p>A brick falls when another is removed exactly if all its ways down to the ground lead through
 * that one. Call the nearest such brick its keystone (in graph theory, its immediate dominator).
 * Keystones form a tree, and a brick's keystone is where the branches of its supporters meet. So a
 * brick is safe to remove if it is nobody's keystone, and it falls once for each brick on its
 * branch.
 */
@AutoService(Day.class)
public final class Day22 extends Day {
  private static final int WIDEST = 999;
  private static final int GROUND = 0;

  private record Brick(int left, int right, int front, int back, int bottom, int top, Line line) {}

  /** Each brick's keystone, from index 1 and from the lowest brick up. */
  private final Function<Input, int[]> keystones = shared(Day22::settle);

  @Override
  public List<Example> examples() {
    // A beam, two posts on it, a beam on both, and a cube. Only the beams are keystones.
    return List.of(
        Example.of("0,0,1~2,0,1\n0,0,3~0,0,4\n2,0,5~2,0,6\n1,0,12~1,0,12\n0,0,9~2,0,9\n")
            .part1(3)
            .part2(4 + 1));
  }

  @Override
  public Object part1(Input input) {
    int[] keystone = keystones.apply(input);
    return keystone.length - Arrays.stream(keystone).distinct().count();
  }

  @Override
  public Object part2(Input input) {
    int[] keystone = keystones.apply(input);
    long[] falls = new long[keystone.length];
    for (int brick = 1; brick < keystone.length; brick++) {
      falls[brick] = keystone[brick] == GROUND ? 0 : falls[keystone[brick]] + 1;
    }
    return Arrays.stream(falls).sum();
  }

  private static int[] settle(Input input) {
    List<Brick> bricks =
        input.trimmed().lines().stream()
            .map(Day22::brick)
            .sorted(Comparator.comparingInt(Brick::bottom))
            .toList();
    int[][] highest =
        new int[1 + bricks.stream().mapToInt(Brick::right).max().orElse(0)]
            [1 + bricks.stream().mapToInt(Brick::back).max().orElse(0)];
    int[] keystone = new int[bricks.size() + 1];
    int[] restingTop = new int[bricks.size() + 1];
    for (int id = 1; id <= bricks.size(); id++) {
      Brick brick = bricks.get(id - 1);
      int floor = 0;
      for (int x = brick.left(); x <= brick.right(); x++) {
        for (int y = brick.front(); y <= brick.back(); y++) {
          int below = highest[x][y];
          if (below != GROUND && bricks.get(below - 1).top() >= brick.bottom()) {
            throw brick
                .line()
                .error(
                    "this brick overlaps the one on line " + bricks.get(below - 1).line().number());
          }
          if (restingTop[below] >= floor) {
            keystone[id] =
                restingTop[below] > floor ? below : meeting(keystone, keystone[id], below);
            floor = restingTop[below];
          }
          highest[x][y] = id;
        }
      }
      restingTop[id] = floor + 1 + (brick.top() - brick.bottom());
    }
    return keystone;
  }

  /** Where two bricks' branches meet. A keystone always has a smaller index than its brick. */
  private static int meeting(int[] keystone, int first, int second) {
    int a = first;
    int b = second;
    while (a != b) {
      if (a > b) {
        a = keystone[a];
      } else {
        b = keystone[b];
      }
    }
    return a;
  }

  private static Brick brick(Line line) {
    int[] n = line.ints("{},{},{}~{},{},{}", 0, Integer.MAX_VALUE);
    Brick brick =
        new Brick(
            Math.min(n[0], n[3]),
            Math.max(n[0], n[3]),
            Math.min(n[1], n[4]),
            Math.max(n[1], n[4]),
            Math.min(n[2], n[5]),
            Math.max(n[2], n[5]),
            line);
    if (brick.bottom() < 1 || Math.max(brick.right(), brick.back()) > WIDEST) {
      throw line.expected("a brick above the ground, with x and y up to " + WIDEST);
    }
    if (Integer.signum(n[0] ^ n[3]) + Integer.signum(n[1] ^ n[4]) + Integer.signum(n[2] ^ n[5])
        > 1) {
      throw line.expected("a straight line of cubes");
    }
    return brick;
  }
}
