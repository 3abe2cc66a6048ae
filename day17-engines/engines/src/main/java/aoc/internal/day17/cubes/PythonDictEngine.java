package aoc.internal.day17.cubes;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.internal.day17.cost.BundledEngine;
import aoc.internal.day17.cost.Cost;
import aoc.internal.day17.cost.Pace;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The first solution that comes to mind: a dictionary from every cube seen so far to its state.
 *
 * <p>Each active cube adds one to the count of its neighbours, and then every cube with a count is
 * given its new state. Inactive cubes stay in the dictionary, which only grows.
 */
@AutoService(CubeEngine.class)
public final class PythonDictEngine extends BundledEngine {
  @Override
  public String id() {
    return "python-dict";
  }

  @Override
  public Cost cost(Job job) {
    double seen = Cost.box(job) * Math.pow(2.0 * job.cycles() + 1, job.extraDimensions());
    double active =
        Cost.box(job) * Cost.density(job) * Math.pow(2.0 * job.cycles() - 1, job.extraDimensions());
    double nanos = 200 * active * Math.pow(3, job.dimensions()) + 200 * seen;
    return Cost.ofLastCycle(job, nanos, seen * (150 + 4 * job.dimensions()));
  }

  @Override
  public Result run(Job job, Progress progress) {
    Map<List<Integer>, Boolean> space = new HashMap<>();
    for (int y = 0; y < job.seed().height(); y++) {
      for (int x = 0; x < job.seed().width(); x++) {
        List<Integer> cube = new ArrayList<>(List.of(x, y));
        cube.addAll(Collections.nCopies(job.extraDimensions(), 0));
        space.put(cube, job.seed().isActive(x, y));
      }
    }
    Pace pace = new Pace(progress, job.cycles());
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      fullCycle(space, job.rule(), pace);
    }
    List<List<Integer>> active = space.keySet().stream().filter(space::get).toList();
    return Result.of(active.size(), active.stream().filter(PythonDictEngine::ascends).count());
  }

  private static void fullCycle(Map<List<Integer>, Boolean> space, Rule rule, Pace pace) {
    Map<List<Integer>, Integer> activeNeighbours = new HashMap<>();
    pace.beginCycle(space.size());
    space.forEach(
        (cube, active) -> {
          if (active) {
            // The cube adds 0 to itself, so that it is looked at even with no neighbour.
            for (List<Integer> near : neighbourhood(cube)) {
              activeNeighbours.merge(near, near.equals(cube) ? 0 : 1, Integer::sum);
            }
          }
          pace.step();
        });
    activeNeighbours.forEach(
        (cube, count) -> space.put(cube, rule.next(space.getOrDefault(cube, false), count)));
  }

  /** The cube and all its neighbours: the product of three choices on each axis. */
  private static List<List<Integer>> neighbourhood(List<Integer> cube) {
    List<List<Integer>> product = new ArrayList<>(List.of(cube));
    for (int axis = 0; axis < cube.size(); axis++) {
      for (int i = product.size() - 1; i >= 0; i--) {
        for (int step = -1; step <= 1; step += 2) {
          List<Integer> moved = new ArrayList<>(product.get(i));
          moved.set(axis, cube.get(axis) + step);
          product.add(moved);
        }
      }
    }
    return product;
  }

  /** True of exactly one cube in each coset. */
  private static boolean ascends(List<Integer> cube) {
    return IntStream.range(2, cube.size())
        .allMatch(axis -> cube.get(axis) >= (axis == 2 ? 0 : cube.get(axis - 1)));
  }
}
