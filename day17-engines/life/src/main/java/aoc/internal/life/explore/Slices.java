package aoc.internal.life.explore;

import aoc.day17.api.Result;
import aoc.internal.kit.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A generation in up to 4 dimensions, as the flat slices that the page draws. */
final class Slices {
  private final Space space;

  Slices(Space space) {
    this.space = space;
  }

  /** Every slice within reach with the name of its coset, and the active cells of each coset. */
  Json all() {
    Json cells = Json.object();
    List<Json> slices = new ArrayList<>();
    long population = 0;
    long cosets = 0;
    for (List<Integer> at :
        Lattice.box(space.job().extraDimensions(), -Query.MAX_CYCLES, Query.MAX_CYCLES)) {
      List<Integer> coset = Lattice.normal(at);
      List<List<Integer>> active = space.activeIn(at);
      slices.add(Json.object().put("at", at).put("coset", coset.toString()));
      population += active.size();
      if (at.equals(coset) && !active.isEmpty()) {
        cosets += active.size();
        cells.put(coset.toString(), active);
      }
    }
    return Api.totals(Result.of(BigInteger.valueOf(population), BigInteger.valueOf(cosets)))
        .put("slices", slices)
        .put("cells", cells);
  }

  /** The 3^d box around a cube, with x changing fastest, and what the rule makes of it. */
  Json around(int[] coordinates) {
    List<Integer> cube = Arrays.stream(coordinates).boxed().toList();
    List<Boolean> box = new ArrayList<>();
    for (List<Integer> step : Lattice.box(cube.size(), -1, 1)) {
      List<Integer> move = new ArrayList<>(step);
      Collections.reverse(move);
      box.add(space.isActive(Lattice.plus(cube, move)));
    }
    boolean now = space.isActive(cube);
    int neighbours = Collections.frequency(box, true) - (now ? 1 : 0);
    return Json.object()
        .put("box", box)
        .put("active", now)
        .put("neighbours", neighbours)
        .put("next", space.job().rule().next(now, neighbours));
  }
}
