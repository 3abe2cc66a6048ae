package aoc.internal.life.explore;

import aoc.day17.api.Result;
import aoc.internal.day17.alldims.StackPlane;
import aoc.internal.day17.alldims.StackPlane.Stack;
import aoc.internal.day17.slices.Bins;
import aoc.internal.kit.Json;
import aoc.internal.life.show.HeatMap;
import aoc.internal.life.show.HeatMap.Measure;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A generation in any dimension, as the stack of slice cosets above each (x, y). */
final class Stacks {
  private static final int PAGE_SIZE = 12;

  private final StackPlane plane;
  private final Result totals;

  Stacks(Outcome outcome, int dimensions) {
    plane = outcome.inDimensions(dimensions);
    totals = outcome.formula().at(dimensions);
  }

  /** The occupied cells as [x, y, stack], and the level of each stack. */
  Json heatMap(boolean byCubes) {
    HeatMap map = new HeatMap(plane, byCubes ? Measure.CUBES : Measure.COSETS);
    List<int[]> cells = new ArrayList<>();
    for (int y = plane.top(); y < plane.top() + plane.height(); y++) {
      for (int x = plane.left(); x < plane.left() + plane.width(); x++) {
        if (plane.at(x, y).id() != 0) {
          cells.add(new int[] {x, y, plane.at(x, y).id()});
        }
      }
    }
    return Api.totals(totals)
        .put("cells", cells)
        .put("levels", plane.stacks().stream().map(map::level).toList())
        .put("least", map.least().toString())
        .put("most", map.most().toString());
  }

  /** One page of a cell's stack. A page past the end gives the last. */
  Json page(int[] cell, long wanted) {
    Stack stack = plane.at(cell[0], cell[1]);
    long pages = Math.max(1, (stack.cosets().longValueExact() + PAGE_SIZE - 1) / PAGE_SIZE);
    long page = Math.min(wanted, pages - 1);
    List<Json> rows =
        plane.cosets(stack, BigInteger.valueOf(page * PAGE_SIZE), PAGE_SIZE).stream()
            .map(
                bins ->
                    Json.object().put("bins", bins).put("size", Bins.cosetSize(bins).toString()))
            .toList();
    return Api.totals(Result.of(stack.population(), stack.cosets()))
        .put("page", page)
        .put("pages", pages)
        .put("rows", rows);
  }
}
