package aoc.internal.core.plan;

import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.kit.Names;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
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
    DEFAULT,
    ALL
  }

  /** Every part, with the default parameters, by the named engines or else by all. */
  public Selection(Scope scope, List<String> names) {
    this(scope, names, Unnamed.ALL, null, Map.of());
  }

  /** What runs on each puzzle; throws if a puzzle, engine or parameter is unknown. */
  List<Lineup> lineups(List<Engine> catalog, Spoilers spoilers) {
    boolean userHasEngines = catalog.stream().anyMatch(engine -> engine.origin().isUsers());
    SortedMap<PuzzleId, List<Engine>> puzzles = scope.select(catalog);
    Set<String> engineNames = new TreeSet<>(List.of("all"));
    Set<String> parameterNames = new TreeSet<>();
    List<Lineup> lineups = new ArrayList<>();
    puzzles.forEach(
        (puzzle, engines) -> {
          engines.forEach(engine -> engineNames.add(engine.name()));
          List<Engine> chosen = choose(engines);
          chosen.forEach(
              engine -> engine.parameters().forEach(each -> parameterNames.add(each.name())));
          if (!chosen.isEmpty()) {
            // An advisor that was asked for, by name or as a day's only engine, is judged like any
            // other.
            boolean lenient =
                chosen.get(0).origin().isUsers()
                    || (userHasEngines && names.isEmpty() && !scope.isOneDay());
            Optional<Engine> opinion =
                engines.stream()
                    .filter(engine -> !engine.origin().isUsers())
                    .findFirst()
                    .filter(
                        engine ->
                            spoilers != Spoilers.SHOWN
                                && names.isEmpty()
                                && !chosen.contains(engine));
            lineups.add(
                new Lineup(
                    puzzle,
                    chosen,
                    scope.parts(puzzle, part),
                    parameters,
                    lenient,
                    spoilers,
                    opinion));
          }
        });
    requireKnown("engine", names, engineNames);
    requireKnown("parameter", parameters.keySet(), parameterNames);
    return lineups;
  }

  private List<Engine> choose(List<Engine> engines) {
    if (names.isEmpty()) {
      return unnamed == Unnamed.ALL ? engines : List.of(engines.get(0));
    }
    return engines.stream()
        .filter(engine -> names.contains("all") || names.contains(engine.name()))
        .toList();
  }

  private static void requireKnown(String kind, Collection<String> names, Set<String> known) {
    for (String name : names) {
      if (!known.contains(name)) {
        throw Names.unknown(kind, name, known);
      }
    }
  }
}
