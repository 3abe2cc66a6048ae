package aoc.day17.testkit;

import aoc.day17.api.Job;
import aoc.day17.api.Result;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules read literally, with no code in common with any engine. For small jobs only. */
final class Oracle {
  private Oracle() {}

  static Result run(Job job) {
    Set<List<Integer>> active = new HashSet<>();
    for (int y = 0; y < job.seed().height(); y++) {
      for (int x = 0; x < job.seed().width(); x++) {
        if (job.seed().isActive(x, y)) {
          List<Integer> cube = new ArrayList<>(List.of(x, y));
          while (cube.size() < job.dimensions()) {
            cube.add(0);
          }
          active.add(cube);
        }
      }
    }
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      active = next(active, job);
    }
    return Result.of(active.size(), active.stream().filter(Oracle::representsItsCoset).count());
  }

  private static Set<List<Integer>> next(Set<List<Integer>> active, Job job) {
    Set<List<Integer>> next = new HashSet<>();
    active.forEach(cube -> next.addAll(box(cube)));
    next.removeIf(
        cube -> {
          long neighbours = box(cube).stream().skip(1).filter(active::contains).count();
          return !job.rule().next(active.contains(cube), (int) neighbours);
        });
    return next;
  }

  /** The cube itself, and then its neighbours. */
  private static List<List<Integer>> box(List<Integer> cube) {
    List<List<Integer>> box = new ArrayList<>(List.of(cube));
    for (int axis = 0; axis < cube.size(); axis++) {
      for (List<Integer> point : List.copyOf(box)) {
        for (int step = -1; step <= 1; step += 2) {
          List<Integer> moved = new ArrayList<>(point);
          moved.set(axis, point.get(axis) + step);
          box.add(moved);
        }
      }
    }
    return box;
  }

  private static boolean representsItsCoset(List<Integer> cube) {
    List<Integer> extra = cube.subList(2, cube.size());
    return extra.equals(extra.stream().map(Math::abs).sorted().toList());
  }
}
