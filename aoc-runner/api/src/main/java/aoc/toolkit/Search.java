package aoc.toolkit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * The cheapest ways from some starting states to others. A state is any value with {@code equals}
 * and {@code hashCode}, such as a point or a record. The search goes only as far as its questions
 * need.
 *
 * <pre>{@code
 * Search.breadthFirst(List.of(1), n -> List.of(n + 1, 2 * n)).costTo(n -> n == 10)  // 4 steps: 2, 4, 5, 10
 * }</pre>
 *
 * @param <S> the type of the states
 * @since 1.1
 */
public final class Search<S> {
  /** Lists the moves that leave a state. */
  @FunctionalInterface
  public interface Moves<S> {
    /** Calls {@code move.accept(next, cost)} for each. No cost may be negative. */
    void from(S state, ObjLongConsumer<S> move);
  }

  private record Route<S>(S state, long cost, @Nullable Route<S> previous) {}

  private final Moves<S> moves;
  private final Queue<Route<S>> frontier;
  private final Map<S, Route<S>> best = new HashMap<>();

  /**
   * The routes known to be the cheapest to their states, cheapest first. All but the last have been
   * extended.
   */
  private final List<Route<S>> settled = new ArrayList<>();

  private boolean exhausted;

  private Search(Collection<S> starts, Moves<S> moves, Queue<Route<S>> frontier) {
    this.moves = moves;
    this.frontier = frontier;
    starts.forEach(start -> offer(start, 0, null));
  }

  /** A search in which every move costs 1, so that a cost is a number of steps. */
  public static <S> Search<S> breadthFirst(
      Collection<S> starts, Function<S, ? extends Iterable<S>> next) {
    return new Search<>(
        starts,
        (state, move) -> next.apply(state).forEach(each -> move.accept(each, 1)),
        new ArrayDeque<>());
  }

  /** A search in which each move has its own cost (Dijkstra's algorithm). */
  public static <S> Search<S> cheapest(Collection<S> starts, Moves<S> moves) {
    return new Search<>(
        starts, moves, new PriorityQueue<>((a, b) -> Long.compare(a.cost(), b.cost())));
  }

  /**
   * The least cost of reaching a goal, by A*: like {@link #cheapest}, but it tries first the states
   * that look nearest to a goal. Empty if none can be reached.
   *
   * @param estimate the least that can remain to be paid from a state, such as its Manhattan
   *     distance to the goal. It must be 0 at a goal, and no move may lower it by more than that
   *     move costs.
   * @throws IllegalArgumentException if the search meets an estimate that breaks these rules
   * @since 2.0
   */
  public static <S> OptionalLong aStar(
      S start, Moves<S> moves, ToLongFunction<? super S> estimate, Predicate<? super S> goal) {
    // This is Dijkstra's algorithm, where a move also costs what it adds to the estimate.
    Moves<S> detours =
        (state, move) -> {
          long before = estimate.applyAsLong(state);
          moves.from(
              state,
              (next, cost) -> {
                long detour =
                    Math.addExact(cost, Math.subtractExact(estimate.applyAsLong(next), before));
                if (detour < 0) {
                  throw new IllegalArgumentException(
                      "the move to "
                          + next
                          + " lowers the estimate by more than its cost, "
                          + cost);
                }
                move.accept(next, detour);
              });
        };
    Route<S> route = cheapest(List.of(start), detours).first(each -> goal.test(each.state()));
    if (route == null) {
      return OptionalLong.empty();
    }
    if (estimate.applyAsLong(route.state()) != 0) {
      throw new IllegalArgumentException("the estimate is not 0 at the goal " + route.state());
    }
    return OptionalLong.of(Math.addExact(route.cost(), estimate.applyAsLong(start)));
  }

  /** The least cost of reaching a goal; empty if none can be reached. */
  public OptionalLong costTo(Predicate<? super S> goal) {
    Route<S> route = first(each -> goal.test(each.state()));
    return route == null ? OptionalLong.empty() : OptionalLong.of(route.cost());
  }

  /** The states along a cheapest way, from its start to a goal; empty if none can be reached. */
  public List<S> pathTo(Predicate<? super S> goal) {
    List<S> path = new ArrayList<>();
    for (Route<S> route = first(each -> goal.test(each.state()));
        route != null;
        route = route.previous()) {
      path.add(route.state());
    }
    Collections.reverse(path);
    return path;
  }

  /** Every state that can be reached, with its least cost, cheapest first. */
  public Map<S, Long> costs() {
    return costsUpTo(Long.MAX_VALUE);
  }

  /** Like {@link #costs()}, for the states that cost at most so much. */
  public Map<S, Long> costsUpTo(long limit) {
    Map<S, Long> costs = new LinkedHashMap<>();
    for (int i = 0; settles(i) && settled.get(i).cost() <= limit; i++) {
      costs.put(settled.get(i).state(), settled.get(i).cost());
    }
    return costs;
  }

  private @Nullable Route<S> first(Predicate<Route<S>> wanted) {
    for (int i = 0; settles(i); i++) {
      if (wanted.test(settled.get(i))) {
        return settled.get(i);
      }
    }
    return null;
  }

  /** Whether there is a settled route at an index, which may be the next one to find. */
  @SuppressWarnings(
      "ReferenceEquality") // A route is out of date once another object has replaced it.
  private boolean settles(int index) {
    if (index == settled.size() && !exhausted) {
      if (index > 0) {
        Route<S> last = settled.get(index - 1);
        moves.from(
            last.state(),
            (next, cost) -> {
              if (cost < 0) {
                throw new IllegalArgumentException(
                    "the move to " + next + " has a negative cost, " + cost);
              }
              offer(next, Math.addExact(last.cost(), cost), last);
            });
      }
      Route<S> next = frontier.poll();
      while (next != null && best.get(next.state()) != next) {
        next = frontier.poll();
      }
      exhausted = next == null;
      if (next != null) {
        settled.add(next);
      }
    }
    return index < settled.size();
  }

  private void offer(S state, long cost, @Nullable Route<S> previous) {
    Route<S> known = best.get(state);
    if (known == null || cost < known.cost()) {
      Route<S> route = new Route<>(state, cost, previous);
      best.put(state, route);
      frontier.add(route);
    }
  }
}
