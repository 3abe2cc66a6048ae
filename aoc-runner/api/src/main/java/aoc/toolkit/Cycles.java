package aoc.toolkit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
}
