package aoc.internal.life.jobs;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.AutoEngine;
import aoc.internal.day17.Ladder;
import aoc.internal.kit.Registry;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The installed engines, as the commands look them up. Warns of any that are unusable. */
public final class Engines {
  private static final Pattern USABLE_ID = Pattern.compile("(?!all$)[a-z0-9][a-z0-9-]*");

  private Engines() {}

  /** The engines of all plugins, the bundled ones first. */
  public static Registry<CubeEngine> installed(Context context) {
    return new Registry<>(Ladder.engines(context), Engines::usableId, context.err());
  }

  private static String usableId(CubeEngine engine) {
    String id = engine.id();
    if (id == null || !USABLE_ID.matcher(id).matches()) {
      throw new BadInputException(
          "its id '" + id + "' must be lower-case letters, digits and dashes, and not 'all'");
    }
    return id;
  }

  /** The engines with these names; or, for none or "all", every one that does its own work. */
  public static List<CubeEngine> select(Registry<CubeEngine> installed, List<String> names) {
    if (names.isEmpty() || names.equals(List.of("all"))) {
      return installed.all().stream().filter(engine -> !(engine instanceof AutoEngine)).toList();
    }
    return names.stream().distinct().map(installed::named).toList();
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
