package aoc.internal.core.run;

import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.verdict.Attempt;
import java.util.List;

/** Somewhere that solvers are loaded and run: this process, or a worker. */
public interface Runner extends AutoCloseable {
  /** The engines that loaded, in their order. */
  List<Engine> engines();

  /** What did not load. */
  List<Problem> problems();

  Attempt attempt(Task task);

  @Override
  default void close() {}

  /** The workspace's failures to load that are known to concern these puzzles. */
  default List<Problem> problems(Scope scope) {
    return problems().stream()
        .filter(problem -> problem.puzzle().filter(scope::contains).isPresent())
        .toList();
  }

  /**
   * Whether the user's own solver failed to load and nothing can be run in its place. Somebody
   * else's engine must not stand in for it unless it was named.
   */
  default boolean isBlocked(Selection selection) {
    Scope scope = selection.scope();
    boolean anyWillDo = !selection.names().isEmpty() || !scope.isOneDay();
    return !problems(scope).isEmpty()
        && engines().stream()
            .noneMatch(
                engine ->
                    scope.contains(engine.puzzle())
                        && (anyWillDo || engine.origin() == Origin.WORKSPACE));
  }
}
