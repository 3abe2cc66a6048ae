package aoc.internal.day17.slices;

import aoc.day17.api.Rule;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Adds up saturating counts by slice. One dense array is reused, and cleared where touched. */
final class SliceCounter implements Flows.Sink {
  private final Rule rule;
  private final int cap;
  private final Flows flows;
  private final char[] counts;
  private int[] touched = new int[64];
  private int touchedCount;
  private BitSet crowded = new BitSet();

  SliceCounter(SliceIndex index, Rule rule) {
    this.rule = rule;
    this.cap = rule.largestCount() + 2;
    this.flows = new Flows(index, cap, this);
    this.counts = new char[index.size()];
  }

  /** Follows the flows from every coset of a stack. */
  Contribution spread(Stack stack) {
    crowded = new BitSet();
    for (int i = 0; i < stack.size(); i++) {
      flows.from(stack.slice(i));
    }
    return collect();
  }

  /** The sum of some contributions, given the union of their crowded slices, which it keeps. */
  Contribution sum(BitSet crowded, List<Contribution> parts) {
    this.crowded = crowded;
    parts.forEach(this::addWeights);
    return collect();
  }

  private void addWeights(Contribution contribution) {
    for (int i = 0; i < contribution.slices.length; i++) {
      add(contribution.slices[i], contribution.weights[i]);
    }
  }

  private Contribution collect() {
    int[] weights = new int[touchedCount];
    int kept = 0;
    for (int i = 0; i < touchedCount; i++) {
      int slice = touched[i];
      if (counts[slice] == cap) {
        crowded.set(slice);
      } else if (!crowded.get(slice)) {
        touched[kept] = slice;
        weights[kept++] = counts[slice];
      }
      counts[slice] = 0;
    }
    touchedCount = 0;
    return new Contribution(crowded, Arrays.copyOf(touched, kept), Arrays.copyOf(weights, kept));
  }

  /** The stack after a cycle, given the contributions of the 3x3 square around it. */
  Stack next(Stack stack, List<Contribution> square) {
    square.forEach(this::addWeights);
    int kept = 0;
    for (int i = 0; i < touchedCount; i++) {
      int slice = touched[i];
      if (counts[slice] < cap && !isCrowded(slice, square)) {
        boolean active = stack.contains(slice);
        if (rule.next(active, active ? counts[slice] - 1 : counts[slice])) {
          touched[kept++] = slice;
        }
      }
      counts[slice] = 0;
    }
    touchedCount = 0;
    return new Stack(Arrays.copyOf(touched, kept));
  }

  private static boolean isCrowded(int slice, List<Contribution> square) {
    for (Contribution contribution : square) {
      if (contribution.crowded.get(slice)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public void add(int slice, int weight) {
    if (counts[slice] == 0) {
      if (touchedCount == touched.length) {
        touched = Arrays.copyOf(touched, 2 * touchedCount);
      }
      touched[touchedCount++] = slice;
    }
    counts[slice] = (char) Math.min(counts[slice] + weight, cap);
  }

  @Override
  public void crowd(int first, int last) {
    crowded.set(first, last + 1);
  }
}
