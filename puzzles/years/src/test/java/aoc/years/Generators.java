package aoc.years;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.internal.kit.choices.Drawn;
import aoc.toolkit.Generator;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;

/** The bundled generators, and their inputs. */
public final class Generators {
  private static final Map<PuzzleId, Generator> ALL =
      ServiceLoader.load(Generator.class).stream()
          .collect(toMap(provider -> provider.get().puzzle(), Generators::freshEachTime));

  private Generators() {}

  /** What {@code aoc generate YEAR DAY --seed SEED --size SIZE} prints, with its parameters. */
  public static Input input(int year, int day, long seed, double size) {
    return input(Drawn.fresh(of(new PuzzleId(year, day))::generate, seed, size));
  }

  static Input input(Drawn<String> drawn) {
    return Input.of(drawn.value()).withParameters(drawn.parameters());
  }

  static Generator of(PuzzleId puzzle) {
    return requireNonNull(ALL.get(puzzle), () -> "no generator for " + puzzle);
  }

  /** A generator may keep state, since each input is made by an instance of its own. */
  private static Generator freshEachTime(ServiceLoader.Provider<Generator> provider) {
    return choices -> provider.get().generate(choices);
  }

  static boolean has(PuzzleId puzzle) {
    return ALL.containsKey(puzzle);
  }

  /** Those of {@link Days#puzzles} that have a generator. */
  static List<PuzzleId> puzzles() {
    return Days.puzzles().stream().filter(Generators::has).toList();
  }
}
