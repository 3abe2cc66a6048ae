package aoc.internal.life.jobs;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.AutoEngine;
import aoc.internal.day17.InstalledEngines;
import aoc.internal.kit.Names;
import java.util.List;
import java.util.Optional;

/** The installed engines, as the commands look them up. Warns of any that are unusable. */
public final class Engines {
  private final InstalledEngines installed;

  public Engines(Context context) {
    installed = new InstalledEngines(context);
    for (String problem : installed.problems()) {
      context.err().println("warning: " + problem);
    }
  }

  /** Whether every engine that was found is usable. */
  public boolean allUsable() {
    return installed.problems().isEmpty();
  }

  /** The engine with this name; the error for an unknown one offers the nearest. */
  public CubeEngine named(String name) {
    CubeEngine engine = installed.byName().get(name);
    if (engine == null) {
      throw Names.unknown("engine", name, installed.byName().keySet());
    }
    return engine;
  }

  /** The engines with these names; or, for none or "all", every one that does its own work. */
  public List<CubeEngine> select(List<String> names) {
    if (names.isEmpty() || names.equals(List.of("all"))) {
      return installed.byName().values().stream()
          .filter(engine -> !(engine instanceof AutoEngine))
          .toList();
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
