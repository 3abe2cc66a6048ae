package aoc.internal.day17.slices;

import static java.util.Objects.requireNonNull;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.cost.Cost;
import aoc.internal.day17.cost.Pace;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Coset stacks with a cache. Many positions hold equal stacks, and in high dimensions the number of
 * different ones stops growing, so each one's contribution is computed once per cycle and shared.
 * Different stacks still have most of their cosets in common, so each coset's flows are followed
 * only once as well.
 */
@AutoService(CubeEngine.class)
public final class StackCacheEngine extends SliceEngine {
  @Override
  public String id() {
    return "stack-cache";
  }

  @Override
  protected double patienceSeconds() {
    return 1800;
  }

  @Override
  public Cost cost(Job job) {
    double positionNanos = job.dimensions() == 2 ? 150 : 1000 + 300 * stackSize(job);
    double distinct = Math.min(Cost.area(job), 10 * Math.sqrt(Cost.area(job)));
    double nanos = positionNanos * Cost.area(job) + distinct * stackSize(job) * 3 * neighbours(job);
    double slices = Cost.slices(job, job.cycles());
    return Cost.ofLastCycle(
        job, nanos + weighingNanos(job), 300 * Cost.area(job) + (distinct / 6 + 2) * slices);
  }

  @Override
  public Result run(Job job, Progress progress) {
    return StackGrid.run(job, progress, StackCacheEngine::cache);
  }

  private static Function<Stack, Contribution> cache(
      Collection<Stack> stacks, SliceCounter counter, Pace pace) {
    Map<Stack, Entry> cache = new HashMap<>();
    stacks.forEach(stack -> cache.computeIfAbsent(stack, key -> new Entry()));
    Map<Integer, List<Entry>> holders = new HashMap<>();
    cache.forEach(
        (stack, entry) -> {
          for (int i = 0; i < stack.size(); i++) {
            holders.computeIfAbsent(stack.slice(i), slice -> new ArrayList<>()).add(entry);
          }
        });
    pace.beginCycle((long) holders.size() + stacks.size());
    holders.forEach(
        (slice, entries) -> {
          Contribution part = counter.spread(new Stack(slice));
          entries.forEach(entry -> entry.add(part));
          pace.step();
        });
    return stack -> requireNonNull(cache.get(stack)).total(counter);
  }

  /** The contribution of one distinct stack, gathered from those of its cosets. */
  private static final class Entry {
    private final BitSet crowded = new BitSet();
    private final List<Contribution> parts = new ArrayList<>();
    private @Nullable Contribution total;

    /** A part's bits are merged at once: there is no room to keep them for every coset. */
    void add(Contribution part) {
      crowded.or(part.crowded);
      parts.add(part.uncrowded());
    }

    Contribution total(SliceCounter counter) {
      if (total == null) {
        total = counter.sum(crowded, parts);
      }
      return total;
    }
  }
}
