package aoc.year2018;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.years.Budget;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 3: No Matter How You Slice It.
 *
 * <p>Techniques: grids, counting.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Is the fabric small enough to keep a number for every square inch?</i>
 *
 * <p>It is. Let each claim add one to every inch that it covers, and then count the inches that
 * have two or more. Adding up the overlaps of pairs would count an inch under three claims too
 * often.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What do the inches under an untouched claim look like, once all claims are drawn?</i>
 *
 * <p>Count the claims on every inch first. Then go through the claims a second time, and find the
 * one whose inches all have a count of 1. One pass is not enough, since a later claim can spoil an
 * earlier one.
 *
 * <h2>The code</h2>
 *
 * <p>An inch counts its claims only as far as two, so a byte is enough.
 */
@AutoService(Day.class)
public final class Day03 extends Day {
  private static final int LARGEST = 5000;

  private record Claim(int id, int left, int top, int right, int bottom) {}

  /** The claims, and how often each inch is claimed. */
  private record Fabric(List<Claim> claims, byte[][] inches) {}

  private final Function<Input, Fabric> claimed = shared(input -> fabric(claims(input)));

  @Override
  public List<Example> examples() {
    return List.of(Example.of("#1 @ 0,0: 4x3\n#2 @ 6,1: 2x2\n#3 @ 1,1: 5x5\n").part1(6).part2(2));
  }

  @Override
  public Object part1(Input input) {
    int contested = 0;
    for (byte[] row : claimed.apply(input).inches()) {
      for (byte inch : row) {
        contested += inch / 2;
      }
    }
    return contested;
  }

  @Override
  public Object part2(Input input) {
    Fabric fabric = claimed.apply(input);
    List<Claim> intact =
        fabric.claims().stream().filter(claim -> isIntact(claim, fabric.inches())).toList();
    if (intact.size() != 1) {
      throw new BadInputException(
          "expected one claim that overlaps no other, but found " + intact.size());
    }
    return intact.get(0).id();
  }

  private static boolean isIntact(Claim claim, byte[][] fabric) {
    for (int y = claim.top(); y < claim.bottom(); y++) {
      for (int x = claim.left(); x < claim.right(); x++) {
        if (fabric[y][x] > 1) {
          return false;
        }
      }
    }
    return true;
  }

  private static Fabric fabric(List<Claim> claims) {
    byte[][] fabric =
        new byte[claims.stream().mapToInt(Claim::bottom).max().orElseThrow()]
            [claims.stream().mapToInt(Claim::right).max().orElseThrow()];
    Budget budget = new Budget(300_000_000, "the claims are too many and too large");
    for (Claim claim : claims) {
      for (int y = claim.top(); y < claim.bottom(); y++) {
        budget.spend(claim.right() - claim.left());
        byte[] row = fabric[y];
        for (int x = claim.left(); x < claim.right(); x++) {
          row[x] = (byte) Math.min(2, row[x] + 1);
        }
      }
    }
    return new Fabric(claims, fabric);
  }

  private static List<Claim> claims(Input input) {
    return Require.lines(input).stream().map(Day03::claim).toList();
  }

  private static Claim claim(Line line) {
    List<Line> fields = line.fields("#{} @ {},{}: {}x{}");
    int left = fields.get(1).toInt(0, LARGEST);
    int top = fields.get(2).toInt(0, LARGEST);
    return new Claim(
        fields.get(0).toInt(),
        left,
        top,
        left + fields.get(3).toInt(1, LARGEST),
        top + fields.get(4).toInt(1, LARGEST));
  }
}
