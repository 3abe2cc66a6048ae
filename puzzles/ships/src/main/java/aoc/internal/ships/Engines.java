package aoc.internal.ships;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.internal.kit.Registry;
import aoc.ships.api.Search;
import aoc.ships.api.ShipEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Picks the engines for a search from those that are installed. */
final class Engines {
  static final String ALL = "all";

  private Engines() {}

  static List<String> names(Context context) {
    return Stream.concat(installed(context).names().stream(), Stream.of(ALL)).toList();
  }

  /** The engine of that name or, for "all", each that will take the search. Never none. */
  static List<ShipEngine> select(String name, Search search, Context context) {
    List<ShipEngine> willing = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    Registry<ShipEngine> installed = installed(context);
    for (ShipEngine engine : name.equals(ALL) ? installed.all() : List.of(installed.named(name))) {
      Optional<String> refusal =
          search.rule().isLifeLike() || engine.supportsIsotropicRules()
              ? engine.refusal(search)
              : Optional.of("it knows only Life-like rules, which count neighbours");
      if (refusal.isPresent()) {
        refusals.add("the " + engine.id() + " engine cannot do this search: " + refusal.get());
      } else {
        willing.add(engine);
      }
    }

    if (willing.isEmpty()) {
      throw new BadInputException(String.join("\n", refusals));
    }
    refusals.forEach(context.err()::println);
    return willing;
  }

  private static Registry<ShipEngine> installed(Context context) {
    return new Registry<>(context.services(ShipEngine.class), ShipEngine::id, context.err());
  }
}
