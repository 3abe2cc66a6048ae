package aoc.internal.core.plan;

import aoc.api.Part;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.kit.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The puzzles, engines and parts that a command is about.
 *
 * @param names the engines that the user named, where "all" means every one
 * @param unnamed which engines run if the user named none
 * @param part the one part asked for, or null for both
 * @param parameters what the user set with -P
 */
public record Selection(
    Scope scope,
    List<String> names,
    Unnamed unnamed,
    @Nullable Integer part,
    Map<String, String> parameters) {
  /** Which engines run if the user named none. */
  public enum Unnamed {
    /** The puzzle's default engine: yours, if you have one. */
    DEFAULT,
    /** All of yours, or for a puzzle without one, all bundled ones. */
    YOURS,
    /**
     * As {@link #YOURS}, with the bundled ones beside them, and only your puzzles if there are any.
     */
    YOUR_PUZZLES,
    ALL
  }

  /** Every part, with the default parameters. */
  public Selection(Scope scope, List<String> names, Unnamed unnamed) {
    this(scope, names, unnamed, null, Map.of());
  }

  /** The engines under test on each puzzle, in calendar order. */
  public List<List<Engine>> chosen(List<Engine> catalog) {
    return lineups(catalog).stream().map(Lineup::engines).toList();
  }

  /** What runs on each puzzle; throws if a puzzle, engine or parameter is unknown. */
  List<Lineup> lineups(List<Engine> catalog) {
    boolean onlyYours =
        unnamed == Unnamed.YOUR_PUZZLES
            && names.isEmpty()
            && catalog.stream()
                .anyMatch(engine -> engine.isYours() && scope.contains(engine.puzzle()));
    Set<String> engineNames = new TreeSet<>(List.of("all"));
    Set<String> parameterNames = new TreeSet<>();
    List<Lineup> lineups = new ArrayList<>();
    scope
        .select(catalog)
        .forEach(
            (puzzle, all) -> {
              all.forEach(engine -> engineNames.add(engine.name()));
              List<Engine> chosen = choose(all);
              chosen.forEach(
                  engine -> engine.parameters().forEach(each -> parameterNames.add(each.name())));
              if (!chosen.isEmpty() && (!onlyYours || chosen.get(0).isYours())) {
                List<Engine> beside =
                    onlyYours ? all.subList(chosen.size(), all.size()) : List.of();
                List<Part> parts = scope.parts(puzzle, part);
                lineups.add(new Lineup(puzzle, all, chosen, beside, parts, parameters));
              }
            });
    requireKnown("engine", names, engineNames);
    requireKnown("parameter", parameters.keySet(), parameterNames);
    return lineups;
  }

  /** Whether a lineup has only bundled engines, which the user did not ask for beside their own. */
  boolean isUninvited(Lineup lineup, List<Engine> catalog) {
    return names.isEmpty()
        && !scope.isOneDay()
        && !lineup.engines().get(0).isYours()
        && catalog.stream().anyMatch(Engine::isYours);
  }

  /** Whether the user named an engine, or named none and so ruled none out. */
  public boolean allows(Engine engine) {
    return names.isEmpty() || names.contains("all") || names.contains(engine.name());
  }

  /** The engines under test. Yours come first among a puzzle's engines. */
  private List<Engine> choose(List<Engine> all) {
    if (!names.isEmpty()) {
      return all.stream().filter(this::allows).toList();
    }
    return switch (unnamed) {
      case DEFAULT -> List.of(all.get(0));
      case YOURS, YOUR_PUZZLES ->
          all.stream().filter(engine -> engine.isYours() == all.get(0).isYours()).toList();
      case ALL -> all;
    };
  }

  private static void requireKnown(String kind, Collection<String> names, Set<String> known) {
    for (String name : names) {
      if (!known.contains(name)) {
        throw Names.unknown(kind, name, known);
      }
    }
  }
}
