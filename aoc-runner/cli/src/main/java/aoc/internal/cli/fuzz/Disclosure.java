package aoc.internal.cli.fuzz;

import aoc.api.Input;
import aoc.api.Part;
import aoc.internal.cli.common.Planner;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.run.Runner;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.store.Store;
import java.util.List;
import java.util.Map;
import javax.inject.Inject;
import javax.inject.Provider;

/**
 * Which answers to generated inputs must stay hidden. Some puzzles have so few inputs that a
 * generated one can be the user's own, and then it is as hidden as theirs.
 */
final class Disclosure {
  private final Provider<Hiding> hiding;
  private final Provider<Store> store;
  private final Planner planner;

  @Inject
  Disclosure(Provider<Hiding> hiding, Provider<Store> store, Planner planner) {
    this.hiding = hiding;
    this.store = store;
    this.planner = planner;
  }

  boolean hides(Runner runner, Engine engine, Part part, Input input, String answer) {
    if (engine.isYours() || !hiding.get().isOn()) {
      return false;
    }
    Selection selection =
        new Selection(
            Scope.of(engine.puzzle()), List.of(), Selection.Unnamed.ALL, part.number(), Map.of());
    return planner
        .plan(runner, selection, new Feed(Feed.ExampleUse.NEVER, store.get().profiles()))
        .trials()
        .stream()
        .filter(own -> own.input().trimmed().text().equals(input.trimmed().text()))
        .anyMatch(own -> hiding.get().hides(own, engine, answer));
  }
}
