package aoc.internal.core.fuzz;

import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.kit.Names;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Who is held against whom on one puzzle.
 *
 * @param reference empty if there is no second engine
 */
public record Pairing(List<Engine> suspects, Optional<Engine> reference) {
  /** What people call an engine that is slow, but sure. */
  private static final List<String> SURE = List.of("brute", "plain");

  /**
   * The reference is the bundled solver, or else one with a sure name, or else any other engine.
   *
   * @param all the puzzle's engines, the default first
   * @param chosen those under test
   * @param against the reference's name, if the user gave one
   */
  public static Pairing of(List<Engine> all, List<Engine> chosen, Optional<String> against) {
    Stream<Engine> candidates =
        against.isPresent()
            ? all.stream().filter(engine -> engine.name().equals(against.get()))
            : Stream.concat(
                all.stream().filter(engine -> !engine.isYours()).limit(1),
                all.stream().sorted(Comparator.comparing(engine -> unsureness(engine, all))));
    return candidates
        .map(
            reference ->
                new Pairing(
                    chosen.stream().filter(engine -> !engine.equals(reference)).toList(),
                    Optional.of(reference)))
        .filter(pairing -> !pairing.suspects().isEmpty())
        .findFirst()
        .orElse(new Pairing(chosen, Optional.empty()));
  }

  /** The default engine is the one to examine, so it is the last to serve as the reference. */
  private static int unsureness(Engine engine, List<Engine> all) {
    return SURE.contains(engine.name()) ? 0 : engine.equals(all.get(0)) ? 2 : 1;
  }

  /** Whether, if two engines differ, the first is the one to believe. */
  public static boolean isSurer(Engine engine, Engine other) {
    return other.isYours()
        && (!engine.isYours() || (SURE.contains(engine.name()) && !SURE.contains(other.name())));
  }

  /** The engine of that name; an error that lists the names, if there is none. */
  public static Engine named(List<Engine> engines, String name) {
    return engines.stream()
        .filter(each -> each.name().equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                Names.unknown(
                    "engine", name, engines.stream().map(Engine::name).distinct().toList()));
  }

  /** What to say of an engine that has nothing to be held against. */
  public static String lonely(Engine engine) {
    PuzzleId puzzle = engine.puzzle();
    String add = engine.isYours() ? "add a slow but sure one" : "start your own";
    return "%s has no other engine to compare %s with; %s with: aoc new %s %s%s"
        .formatted(
            puzzle,
            engine.name(),
            add,
            puzzle.year(),
            puzzle.day(),
            engine.isYours() ? " --variant brute" : "");
  }
}
