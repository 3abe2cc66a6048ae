package aoc.internal.ships;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.ships.api.Rule;
import aoc.ships.api.Search;
import aoc.ships.api.Symmetry;
import aoc.ships.api.Velocity;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * The options that say which search this is. A checkpoint keeps them as text, by name, so a resumed
 * search may leave them out but not change them.
 */
final class SpaceOptions {
  @Option(
      names = {"-v", "--velocity"},
      paramLabel = "V",
      description = "Such as 2c/5, c/4o, c/4d or (2,1)c/6.")
  private @Nullable String velocity;

  @Option(
      names = {"-w", "--width"},
      paramLabel = "W",
      description = "Columns in the strip; with a symmetry, in half of it. sat widens up to this.")
  private @Nullable Integer width;

  @Option(
      names = {"-s", "--symmetry"},
      paramLabel = "S",
      description = "asymmetric (the default), odd, even or gutter.")
  private @Nullable Symmetry symmetry;

  @Option(
      names = {"-r", "--rule"},
      paramLabel = "R",
      description = "Such as B36/S23 or B3/S2-i34q, without B0 or B1c. Default: B3/S23.")
  private @Nullable String rule;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "table, sat, or all to compare verdicts. Default: table where it applies.")
  private @Nullable String engine;

  @Option(
      names = "--shard",
      paramLabel = "I/N",
      description = "Search only share I of N, counted from 1.")
  private @Nullable String shard;

  @Option(
      names = "--from",
      paramLabel = "FILE",
      description = "sat: extend the partial ship in this pattern file.")
  private @Nullable String from;

  @Option(names = "--fixed-strip", description = "sat: search exactly the space that table does.")
  private boolean fixedStrip;

  /** The options that were given, each in one spelling. */
  Map<String, String> given(Context context) {
    Map<String, String> given = new LinkedHashMap<>();
    put(given, "velocity", velocity == null ? null : Velocity.parse(velocity));
    put(given, "width", width);
    put(given, "symmetry", symmetry);
    put(given, "rule", rule == null ? null : Shapes.rule(rule));
    put(given, "engine", engine);
    put(given, "shard", shard);
    put(given, "fixed-strip", fixedStrip ? "on" : null);
    if (from != null) {
      Shapes.Loaded partial = Shapes.load(from, context);
      put(given, "rule", rule == null && partial.ruleText().isPresent() ? partial.rule() : null);
      put(given, "from", Shapes.rle(partial.shape(), Rule.LIFE));
    }
    return given;
  }

  /** The options with their defaults filled in. */
  static Map<String, String> completed(Map<String, String> given, boolean solverOptions) {
    for (String name : new String[] {"velocity", "width"}) {
      if (!given.containsKey(name)) {
        throw new BadInputException("missing --" + name + " (see 'aoc ships search --help')");
      }
    }
    boolean needsSat =
        solverOptions
            || given.containsKey("from")
            || given.containsKey("fixed-strip")
            || Velocity.parse(value(given, "velocity")).left() != 0;
    Map<String, String> all = new LinkedHashMap<>(given);
    all.putIfAbsent("symmetry", Symmetry.ASYMMETRIC.toString());
    all.putIfAbsent("rule", Rule.LIFE.toString());
    all.putIfAbsent("engine", needsSat ? "sat" : "table");
    all.putIfAbsent("shard", "1/1");
    all.putIfAbsent("fixed-strip", engine(all).equals(Engines.ALL) ? "on" : "off");
    return all;
  }

  /** Checks that nothing given contradicts a checkpoint. */
  static void checkSame(Map<String, String> given, Map<String, String> saved) {
    given.forEach(
        (name, value) -> {
          if (!value.equals(saved.get(name))) {
            String difference = name.equals("from") ? "differs" : "is " + saved.get(name);
            throw new BadInputException(
                "this checkpoint is of another search: its --" + name + " " + difference);
          }
        });
  }

  static String engine(Map<String, String> all) {
    return value(all, "engine");
  }

  /** The search that completed options describe. */
  static Search search(Map<String, String> all) {
    Search search =
        Search.of(Velocity.parse(value(all, "velocity")), Integer.parseInt(value(all, "width")))
            .withRule(Rule.parse(value(all, "rule")))
            .withSymmetry(Symmetry.valueOf(value(all, "symmetry").toUpperCase(Locale.ROOT)))
            .withFixedStrip(value(all, "fixed-strip").equals("on"));
    SpeedLimit.check(search.velocity(), search.rule());
    search = sharded(search, value(all, "shard"));
    if (search.shards() > 1 && engine(all).equals(Engines.ALL)) {
      throw new BadInputException(
          "--shard does not go with --engine all, since each engine splits a search its own way");
    }
    return all.containsKey("from") ? search.withFront(Shapes.fromRle(value(all, "from"))) : search;
  }

  /** A name that differs between searches, so that shards can share a folder. */
  static String fileName(Map<String, String> all) {
    StringBuilder name = new StringBuilder("ships");
    for (String option : new String[] {"rule", "velocity", "width", "symmetry", "engine"}) {
      name.append(option.equals("width") ? "-w" : "-");
      // B3/S2-i and B3/S2i are different rules.
      String value =
          option.equals("rule") ? value(all, option).replace('-', '_') : value(all, option);
      name.append(value.replace(',', '_').replaceAll("\\W", ""));
    }
    name.append(value(all, "fixed-strip").equals("on") ? "-fixed" : "");
    name.append(
        all.containsKey("from") ? "-" + Integer.toHexString(value(all, "from").hashCode()) : "");
    name.append(
        value(all, "shard").equals("1/1") ? "" : "-" + value(all, "shard").replace("/", "of"));
    return name + ".checkpoint";
  }

  private static Search sharded(Search search, String shard) {
    if (!shard.matches("\\d{1,9}/\\d{1,9}")) {
      throw new BadInputException("cannot read the shard '" + shard + "': write it like 2/8");
    }
    int slash = shard.indexOf('/');
    return search.withShard(
        Integer.parseInt(shard.substring(0, slash)) - 1,
        Integer.parseInt(shard.substring(slash + 1)));
  }

  private static void put(Map<String, String> options, String name, @Nullable Object value) {
    if (value != null) {
      options.put(name, value.toString());
    }
  }

  private static String value(Map<String, String> options, String name) {
    return requireNonNull(options.get(name), name);
  }
}
