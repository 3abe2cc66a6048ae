package aoc.toolkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/**
 * Skips ahead in a process that repeats itself.
 *
 * @since 1.1
 */
public final class Cycles {
  private Cycles() {}

  /**
   * The state after so many steps. Once a state comes round again, the rest is arithmetic: after 1,
   * 2, 3, 2, step 1000 is 3.
   *
   * @param step gives the next state, and leaves its argument as it is
   */
  public static <S> S after(long steps, S start, UnaryOperator<S> step) {
    Map<S, Integer> firstSeen = new HashMap<>();
    List<S> history = new ArrayList<>();
    S state = start;
    for (; history.size() < steps; state = step.apply(state)) {
      Integer earlier = firstSeen.putIfAbsent(state, history.size());
      if (earlier != null) {
        return history.get(earlier + (int) ((steps - earlier) % (history.size() - earlier)));
      }
      history.add(state);
    }
    return state;
  }

  /**
   * An action done so many times over, where two actions in a row are again one, as with shuffles
   * or matrices. It doubles the action, so a billion times take about 60 combinations at most, and
   * nothing has to come round again.
   *
   * @param nothing the action that changes nothing
   * @param then combines two actions, and leaves them as they are
   * @throws IllegalArgumentException if {@code times} is negative
   * @since 2.0
   */
  public static <A> A repeated(long times, A action, A nothing, BinaryOperator<A> then) {
    if (times < 0) {
      throw new IllegalArgumentException("cannot repeat something " + times + " times");
    }
    if (times <= 1) {
      return times == 0 ? nothing : action;
    }
    A even = repeated(times / 2, then.apply(action, action), nothing, then);
    return times % 2 == 0 ? even : then.apply(even, action);
  }
}
