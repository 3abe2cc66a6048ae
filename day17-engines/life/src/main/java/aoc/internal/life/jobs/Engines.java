package aoc.internal.life.jobs;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.AutoEngine;
import aoc.internal.day17.Ladder;
import aoc.internal.kit.Names;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** The installed engines, as the commands look them up. Warns of any that are unusable. */
public final class Engines {
  private static final Pattern USABLE_ID = Pattern.compile("(?!all$)[a-z0-9][a-z0-9-]*");

  private final Map<String, CubeEngine> byName = new LinkedHashMap<>();
  private boolean allUsable = true;

  public Engines(Context context) {
    for (CubeEngine engine : Ladder.engines(context)) {
      Optional<String> problem = admit(engine);
      if (problem.isPresent()) {
        allUsable = false;
        context
            .err()
            .println(
                "aoc: warning: the engine "
                    + engine.getClass().getName()
                    + " is left out: "
                    + problem.get());
      }
    }
  }

  /** Adds an engine under its name, or says why not. */
  private Optional<String> admit(CubeEngine engine) {
    String id;
    try {
      id = engine.id();
    } catch (RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
      return Optional.of("its id() threw " + e);
    }
    if (id == null || !USABLE_ID.matcher(id).matches()) {
      return Optional.of(
          "its id '" + id + "' must be lower-case letters, digits and dashes, and not 'all'");
    }
    CubeEngine owner = byName.putIfAbsent(id, engine);
    return owner == null
        ? Optional.empty()
        : Optional.of("its id '" + id + "' is taken by " + owner.getClass().getName());
  }

  /** Whether every engine that was found is usable. */
  public boolean allUsable() {
    return allUsable;
  }

  /** The engine with this name; the error for an unknown one offers the nearest. */
  public CubeEngine named(String name) {
    CubeEngine engine = byName.get(name);
    if (engine == null) {
      throw Names.unknown("engine", name, byName.keySet());
    }
    return engine;
  }

  /** The engines with these names; or, for none or "all", every one that does its own work. */
  public List<CubeEngine> select(List<String> names) {
    if (names.isEmpty() || names.equals(List.of("all"))) {
      return byName.values().stream().filter(engine -> !(engine instanceof AutoEngine)).toList();
    }
    return names.stream().distinct().map(this::named).toList();
  }

  /** Throws {@link BadInputException} with the reason if the engine declines the job. */
  public static void requireAccepted(CubeEngine engine, Job job) {
    Optional<String> refusal = engine.refusal(job);
    if (refusal.isPresent()) {
      throw new BadInputException(engine.id() + " declines the job: " + refusal.get());
    }
  }

  /** Whether two results can both be right. An engine need not count cosets. */
  public static boolean agree(Result a, Result b) {
    return a.population().equals(b.population())
        && (a.cosets().isEmpty() || b.cosets().isEmpty() || a.cosets().equals(b.cosets()));
  }
}
