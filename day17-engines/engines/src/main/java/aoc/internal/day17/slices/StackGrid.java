package aoc.internal.day17.slices;

import aoc.api.Progress;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.Pace;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A plane whose positions hold stacks of slice cosets. Empty stacks are left out. */
final class StackGrid {
  /** Where the contributions come from. */
  interface Spreader {
    /** Begins a cycle of the pace, leaving one step for each stack that is then asked for. */
    Function<Stack, Contribution> prepare(
        Collection<Stack> stacks, SliceCounter counter, Pace pace);
  }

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

  private StackGrid(Job job, Progress progress) {
    index = new SliceIndex(job.extraDimensions(), job.cycles());
    pace = new Pace(progress, job.cycles());
    counter = new SliceCounter(index, job.rule());
    for (int y = 0; y < job.seed().height(); y++) {
      for (int x = 0; x < job.seed().width(); x++) {
        if (job.seed().isActive(x, y)) {
          stacks.put(new Position(x, y), Stack.ORIGIN);
        }
      }
    }
  }

  /** Runs the job's cycles, and counts what is left. */
  static Result run(Job job, Progress progress, Spreader spreader) {
    StackGrid grid = new StackGrid(job, progress);
    for (int cycle = 0; cycle < job.cycles(); cycle++) {
      grid.cycle(spreader);
    }
    return grid.result();
  }

  private void cycle(Spreader spreader) {
    Function<Stack, Contribution> contributions = spreader.prepare(stacks.values(), counter, pace);
    Map<Position, List<Contribution>> squares = new HashMap<>();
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

  private Result result() {
    Map<Integer, Long> occurrences = new HashMap<>();
    for (Stack stack : stacks.values()) {
      for (int i = 0; i < stack.size(); i++) {
        occurrences.merge(stack.slice(i), 1L, Long::sum);
      }
    }
    return index.result(occurrences);
  }
}
