package aoc.internal.kit;

import java.util.AbstractList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/**
 * Makes something that fails simpler, one step at a time, until no step keeps it failing.
 *
 * <p>A <em>pass</em> lists the simpler things of one kind, such as a text without each of its
 * lines. When one of them still fails, it is the new best, and the pass goes on from the same place
 * in its new list. Passes come in <em>tiers</em>, the cheap ones first: a later tier is tried only
 * when all earlier ones are stuck.
 */
public final class Shrinker<T> {
  private final Predicate<T> stillFails;
  private final BooleanSupplier mustStop;
  private T best;

  private Shrinker(T start, Predicate<T> stillFails, BooleanSupplier mustStop) {
    this.best = start;
    this.stillFails = stillFails;
    this.mustStop = mustStop;
  }

  /**
   * The simplest failing thing found. Each pass must offer only simpler things, or this would not
   * end.
   */
  public static <T> T shrink(
      T start,
      List<List<Function<T, List<T>>>> tiers,
      Predicate<T> stillFails,
      BooleanSupplier mustStop) {
    Shrinker<T> shrinker = new Shrinker<>(start, stillFails, mustStop);
    for (int tier = 0; tier < tiers.size() && !mustStop.getAsBoolean(); ) {
      boolean gained = false;
      for (Function<T, List<T>> pass : tiers.get(tier)) {
        gained |= !mustStop.getAsBoolean() && shrinker.run(pass);
      }
      tier = gained ? 0 : tier + 1;
    }
    return shrinker.best;
  }

  /** A list whose items are built only when they are asked for. */
  public static <T> List<T> lazily(int size, IntFunction<T> item) {
    return new AbstractList<>() {
      @Override
      public T get(int index) {
        return item.apply(index);
      }

      @Override
      public int size() {
        return Math.max(0, size);
      }
    };
  }

  private boolean run(Function<T, List<T>> pass) {
    boolean gained = false;
    List<T> candidates = pass.apply(best);
    for (int next = 0; next < candidates.size() && !mustStop.getAsBoolean(); ) {
      T candidate = candidates.get(next);
      if (stillFails.test(candidate)) {
        best = candidate;
        candidates = pass.apply(best);
        gained = true;
      } else {
        next++;
      }
    }
    return gained;
  }
}
