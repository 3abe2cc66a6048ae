package aoc.internal.core.generate;

import aoc.api.Input;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Failures;
import aoc.internal.core.catalog.Plugins;
import aoc.internal.kit.choices.Draw;
import aoc.internal.kit.choices.Drawn;
import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs generators in this process. */
public final class LocalGenerators implements Generators {
  private final Plugins plugins;
  private final Map<PuzzleId, Optional<Class<? extends Generator>>> types = new HashMap<>();

  public LocalGenerators(Plugins plugins) {
    this.plugins = plugins;
  }

  @Override
  public boolean has(PuzzleId puzzle) {
    return typeOf(puzzle).isPresent();
  }

  @Override
  public Input input(PuzzleId puzzle, long seed, double size) {
    return Generators.inputOf(recorded(puzzle, seed, size));
  }

  @Override
  public Drawn<String> recorded(PuzzleId puzzle, long seed, double size) {
    return guarded(puzzle, () -> Drawn.fresh(maker(puzzle), seed, size));
  }

  @Override
  public Optional<Drawn<String>> replayed(PuzzleId puzzle, Draw record, double size) {
    return guarded(puzzle, () -> Drawn.replayed(maker(puzzle), record, size));
  }

  private Optional<Class<? extends Generator>> typeOf(PuzzleId puzzle) {
    return types.computeIfAbsent(puzzle, plugins::generator);
  }

  /**
   * A user's classes are loaded anew, so that no static field makes one input depend on another.
   */
  private Function<Choices, String> maker(PuzzleId puzzle) {
    Class<? extends Generator> type = typeOf(puzzle).orElseThrow();
    try {
      Class<? extends Generator> fresh =
          Class.forName(type.getName(), false, plugins.owner(type).freshLoader(type))
              .asSubclass(Generator.class);
      return choices -> requireText(Plugins.construct(fresh).generate(choices));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
  }

  private static String requireText(String text) {
    if (text == null || text.isBlank()) {
      throw new IllegalStateException("it returned no text");
    }
    return text;
  }

  private static <T> T guarded(PuzzleId puzzle, Supplier<T> work) {
    try {
      return work.get();
    } catch (Throwable e) {
      throw new GeneratorException(puzzle, Failures.describe(e));
    }
  }
}
