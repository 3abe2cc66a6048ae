package aoc.internal.core.run;

import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.generate.Generators;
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

  Generators generators();

  /** An engine that would ignore one of the input's parameters declines, and is not run. */
  default Attempt attemptIfItFits(Task task) {
    for (String parameter : task.input().parameters().keySet()) {
      if (task.engine().defaultOf(parameter, task.part()).isEmpty()) {
        return new Attempt(Attempt.Kind.DECLINED, "takes no parameter '" + parameter + "'", 0);
      }
    }
    return attempt(task);
  }

  @Override
  default void close() {}

  /** The workspace's failures to load that are known to concern these puzzles. */
  default List<Problem> problems(Scope scope) {
    return problems().stream()
        .filter(problem -> problem.puzzle().filter(scope::contains).isPresent())
        .toList();
  }

  /**
   * Whether a file that did not load may have been the user's solver of a puzzle. One that names no
   * puzzle may, unless the workspace has an engine for it.
   */
  default boolean mayLackSolver(PuzzleId puzzle) {
    return !problems(Scope.of(puzzle)).isEmpty()
        || (problems().stream()
                .anyMatch(each -> each.plugin().equals(Plugin.WORKSPACE) && each.puzzle().isEmpty())
            && engines().stream()
                .noneMatch(
                    each -> each.puzzle().equals(puzzle) && each.origin() == Origin.WORKSPACE));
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
