package aoc.internal.day17.slices;

import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.Pace;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A plane whose positions hold stacks of slice cosets. Empty stacks are left out. */
final class StackGrid {
  private record Position(int x, int y) {
    @Override
    public int hashCode() {
      return x * 0x9e3779b1 + y; // The usual 31 collides on any wide seed.
    }
  }

  private final SliceIndex index;
  private final SliceCounter counter;
  private final Pace pace;
  private Map<Position, Stack> stacks = new HashMap<>();

  StackGrid(Job job, Progress progress) {
    index = new SliceIndex(job.extraDimensions(), job.cycles());
    pace = new Pace(progress, job.cycles());
    counter = new SliceCounter(index, job.rule(), pace);
    for (int y = 0; y < job.seed().height(); y++) {
      for (int x = 0; x < job.seed().width(); x++) {
        if (job.seed().isActive(x, y)) {
          stacks.put(new Position(x, y), Stack.ORIGIN);
        }
      }
    }
  }

  /** Computes what a stack contributes to those around it. */
  Contribution spread(Stack stack) {
    return counter.spread(stack);
  }

  /** Runs a cycle, getting each stack's contribution from the caller. */
  void cycle(Function<Stack, Contribution> contributions) {
    Map<Position, List<Contribution>> squares = new HashMap<>();
    pace.beginCycle(stacks.size());
    stacks.forEach(
        (position, stack) -> {
          Contribution contribution = contributions.apply(stack);
          for (int y = position.y() - 1; y <= position.y() + 1; y++) {
            for (int x = position.x() - 1; x <= position.x() + 1; x++) {
              squares
                  .computeIfAbsent(new Position(x, y), key -> new ArrayList<>())
                  .add(contribution);
            }
          }
          pace.step();
        });
    Map<Position, Stack> next = new HashMap<>();
    squares.forEach(
        (position, square) -> {
          Stack stack = counter.next(stacks.getOrDefault(position, Stack.EMPTY), square);
          if (stack.size() > 0) {
            next.put(position, stack);
          }
        });
    stacks = next;
  }

  Result result() {
    Map<Integer, Long> occurrences = new HashMap<>();
    for (Stack stack : stacks.values()) {
      for (int i = 0; i < stack.size(); i++) {
        occurrences.merge(stack.slice(i), 1L, Long::sum);
      }
    }
    return index.result(occurrences);
  }
}
