package aoc.internal.ships;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.internal.kit.Names;
import aoc.ships.api.Search;
import aoc.ships.api.ShipEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Picks the engines for a search from those that are installed. */
final class Engines {
  static final String ALL = "all";

  private Engines() {}

  static List<String> names(Context context) {
    List<String> names = new ArrayList<>();
    context.services(ShipEngine.class).forEach(engine -> names.add(engine.id()));
    names.add(ALL);
    return names;
  }

  /** The engine of that name or, for "all", each that will take the search. Never none. */
  static List<ShipEngine> select(String name, Search search, Context context) {
    List<ShipEngine> willing = new ArrayList<>();
    List<String> refusals = new ArrayList<>();
    List<String> ids = new ArrayList<>();
    for (ShipEngine engine : context.services(ShipEngine.class)) {
      if (!name.equals(ALL) && !name.equals(engine.id())) {
        continue;
      }
      if (ids.contains(engine.id())) {
        throw new BadInputException(
            "two engines are called '" + engine.id() + "'; one is " + engine.getClass().getName());
      }
      ids.add(engine.id());
      Optional<String> refusal = engine.refusal(search);
      if (refusal.isPresent()) {
        refusals.add("the " + engine.id() + " engine cannot do this search: " + refusal.get());
      } else {
        willing.add(engine);
      }
    }
    if (ids.isEmpty()) {
      throw Names.unknown("engine", name, names(context));
    }
    if (willing.isEmpty()) {
      throw new BadInputException(String.join("\n", refusals));
    }
    refusals.forEach(context.err()::println);
    return willing;
  }
}
