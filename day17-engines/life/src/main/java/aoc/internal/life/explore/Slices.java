package aoc.internal.life.explore;

import aoc.day17.api.Job;
import aoc.internal.day17.alldims.StackPlane;
import aoc.internal.day17.alldims.StackPlane.Stack;
import aoc.internal.kit.Json;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A generation in up to 4 dimensions, turned from stacks above each (x, y) into flat slices. */
final class Slices {
  private final Job job;
  private final Outcome outcome;

  /** The active (x, y) of each slice coset. */
  private final Map<List<Integer>, Set<List<Integer>>> active = new LinkedHashMap<>();

  Slices(Job job, Outcome outcome) {
    this.job = job;
    this.outcome = outcome;
    StackPlane plane = outcome.inDimensions(job.dimensions());
    for (int y = plane.top(); y < plane.top() + plane.height(); y++) {
      for (int x = plane.left(); x < plane.left() + plane.width(); x++) {
        Stack stack = plane.at(x, y);
        for (int[] bins : plane.cosets(stack, BigInteger.ZERO, stack.cosets().intValueExact())) {
          active
              .computeIfAbsent(Lattice.coordinates(bins), coset -> new LinkedHashSet<>())
              .add(List.of(x, y));
        }
      }
    }
  }

  /** Every slice within reach with the name of its coset, and the active cells of each coset. */
  Json all() {
    Json cells = Json.object();
    active.forEach((coset, positions) -> cells.put(coset.toString(), positions));
    List<Json> slices =
        Lattice.box(job.extraDimensions(), -Query.MAX_CYCLES, Query.MAX_CYCLES).stream()
            .map(at -> Json.object().put("at", at).put("coset", Lattice.normal(at).toString()))
            .toList();
    return Api.totals(outcome.formula().at(job.dimensions()))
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
      box.add(isActive(Lattice.plus(cube, move)));
    }
    boolean now = isActive(cube);
    int neighbours = Collections.frequency(box, true) - (now ? 1 : 0);
    return Json.object()
        .put("box", box)
        .put("active", now)
        .put("neighbours", neighbours)
        .put("next", job.rule().next(now, neighbours));
  }

  private boolean isActive(List<Integer> cube) {
    List<Integer> coset = Lattice.normal(cube.subList(2, cube.size()));
    return active.getOrDefault(coset, Set.of()).contains(cube.subList(0, 2));
  }
}
