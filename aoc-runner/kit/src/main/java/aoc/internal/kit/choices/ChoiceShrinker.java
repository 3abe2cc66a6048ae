package aoc.internal.kit.choices;

import aoc.internal.kit.Shrinker;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * Shrinks anything that was made from choices: it edits their record, makes the thing again, and
 * keeps it if it is simpler and still fails. Simpler means shorter in print, or else lighter in its
 * record, so this ends.
 */
public final class ChoiceShrinker<T> {
  private final Comparator<Drawn<T>> simplicity =
      Comparator.<Drawn<T>>comparingInt(drawn -> drawn.value().toString().length())
          .thenComparingDouble(drawn -> drawn.record().weight());

  private final Function<Draw, Optional<Drawn<T>>> replay;
  private final Predicate<Drawn<T>> stillFails;
  private final Set<Integer> passed = new HashSet<>();
  private Drawn<T> best;

  private ChoiceShrinker(
      Drawn<T> start, Function<Draw, Optional<Drawn<T>>> replay, Predicate<Drawn<T>> stillFails) {
    this.best = start;
    this.replay = replay;
    this.stillFails = stillFails;
  }

  /**
   * The simplest failing thing found.
   *
   * @param replay makes a thing from a record, if that leads to a valid one
   */
  public static <T> Drawn<T> shrink(
      Drawn<T> start,
      Function<Draw, Optional<Drawn<T>>> replay,
      Predicate<Drawn<T>> stillFails,
      BooleanSupplier mustStop) {
    ChoiceShrinker<T> shrinker = new ChoiceShrinker<>(start, replay, stillFails);
    Shrinker.shrink(
        start.record(),
        Edits.tiers().stream().map(tier -> tier.stream().map(shrinker::onBest).toList()).toList(),
        shrinker::improves,
        mustStop);
    return shrinker.best;
  }

  /** An edited record may hold more or less than was used, so passes start from what was. */
  private Function<Draw, List<Draw>> onBest(Function<Draw, List<Draw>> pass) {
    return edited -> pass.apply(best.record());
  }

  private boolean improves(Draw edited) {
    Optional<Drawn<T>> better =
        replay
            .apply(edited)
            .filter(drawn -> simplicity.compare(drawn, best) < 0)
            .filter(this::fails);
    better.ifPresent(drawn -> best = drawn);
    return better.isPresent();
  }

  /** Many edits lead to the same thing, which need not be tried twice. */
  private boolean fails(Drawn<T> drawn) {
    String printed = print(drawn);
    if (printed.equals(print(best))) {
      return true;
    }
    if (!passed.contains(printed.hashCode()) && stillFails.test(drawn)) {
      return true;
    }
    passed.add(printed.hashCode());
    return false;
  }

  private String print(Drawn<T> drawn) {
    return drawn.value() + "\n" + drawn.parameters();
  }
}
