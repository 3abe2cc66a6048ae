package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A tree of orbits round COM, in any order. It has long chains, COM has one satellite, and nothing
 * has more than two. YOU and SAN have none, and may orbit anything but COM.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final String ALPHABET = Names.UPPER + "123456789";

  /** Leaves most names free. */
  private static final int MOST_OBJECTS = 20_000;

  private final List<String> orbits = new ArrayList<>();

  /** Each object once for every satellite that it can still take, the oldest first. */
  private final List<String> room = new ArrayList<>(List.of("COM"));

  @Override
  public String generate(Choices choices) {
    Supplier<String> names = Names.unused(choices, ALPHABET, 3, 3, "COM", "YOU", "SAN");
    choices.list(
        Math.min(MOST_OBJECTS, choices.count(1, choices.between(1000, 2600))),
        () -> {
          // Forking only from the newer objects keeps the tree deep.
          int back = choices.chance(0.1) ? choices.between(0, room.size() / 4) : 0;
          String name = names.get();
          orbit(room.size() - 1 - back, name);
          return room.addAll(List.of(name, name));
        });
    orbit(choices.between(0, room.size() - 1), "YOU");
    orbit(choices.between(0, room.size() - 1), "SAN");
    return String.join("\n", choices.shuffled(orbits));
  }

  private void orbit(int place, String satellite) {
    orbits.add(room.remove(place) + ")" + satellite);
  }
}
