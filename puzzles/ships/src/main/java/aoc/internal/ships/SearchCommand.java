package aoc.internal.ships;

import static java.util.Objects.requireNonNullElse;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.Bounds;
import aoc.ships.api.Search;
import aoc.ships.api.ShipEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc ships search}: turns options into a search, and runs each engine on it. */
@Command(
    name = "search",
    customSynopsis = {
      "aoc ships search --velocity V --width W [OPTIONS]",
      "       aoc ships search --resume FILE [OPTIONS]"
    },
    description = "Search for a spaceship.",
    footer = "%nExit 0: found. Exit 1: none exists in this space, or unknown since it was stopped.")
final class SearchCommand implements Callable<ExitStatus> {
  /** The rest of the heap is the collector's room to work in. */
  private static final double USABLE_HEAP = 0.6;

  private static final double SECONDS_BETWEEN_SAVES = 60;

  private final Context context;

  @Mixin private SpaceOptions space;

  @Option(names = "--lookahead", paramLabel = "ROWS", description = "sat: default 30.")
  private @Nullable Integer lookahead;

  @Option(
      names = "--solver",
      split = ",",
      paramLabel = "NAME",
      description = "sat: use only these of sat4j, cadical, cryptominisat5 and kissat.")
  private List<String> solvers = new ArrayList<>();

  @Option(names = "--count", paramLabel = "N", description = "Stop at N ships. Default: 1.")
  private int count = 1;

  @Option(
      names = {"-t", "--threads"},
      paramLabel = "N",
      description = "Default: one for each core.")
  private int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--memory",
      paramLabel = "SIZE",
      description = "Bound on tables and queues, such as 500M or 4G. Default: 60%% of the heap.")
  private @Nullable String memory;

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "Save and stop after this long; 0, the default, for no limit.")
  private double timeout;

  @Option(
      names = "--checkpoint",
      paramLabel = "FILE",
      description = "Save here, so that the search can be resumed.")
  private @Nullable Path checkpoint;

  @Option(
      names = "--checkpoint-every",
      paramLabel = "SECONDS",
      description = "Default: 60, and sooner at first.")
  private @Nullable Double checkpointEvery;

  @Option(
      names = "--resume",
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "Go on from this checkpoint. With no FILE, keep one in this folder until the verdict, and go on from it if it is there.")
  private @Nullable String resume;

  SearchCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    checkLimits();
    CheckpointFile file = openCheckpoint(space.given(context));
    if (hasSatOptions() && SpaceOptions.engine(file.options()).equals("table")) {
      throw new BadInputException("--solver and --lookahead are for --engine sat, not table");
    }
    Search search =
        SpaceOptions.search(file.options())
            .withWanted(count)
            .withThreads(threads)
            .withMemory(memoryBound())
            .withLookahead(lookahead == null ? Search.DEFAULT_LOOKAHEAD : lookahead)
            .withSolvers(solvers);
    List<ShipEngine> engines = Engines.select(SpaceOptions.engine(file.options()), search, context);
    file.begin();
    SearchReport report = new SearchReport(search, count, context);
    try (Limits limits =
        new Limits(count, timeout, requireNonNullElse(checkpointEvery, SECONDS_BETWEEN_SAVES))) {
      List<EngineRun> runs = new ArrayList<>();
      for (ShipEngine engine : engines) {
        EngineRun run = new EngineRun(engine, search, limits, file, report, context);
        run.run();
        runs.add(run);
      }
      file.end(runs.stream().noneMatch(EngineRun::cutShort));
      return report.conclude(runs, limits, file);
    }
  }

  private CheckpointFile openCheckpoint(Map<String, String> given) throws IOException {
    if (resume != null && !resume.isEmpty()) {
      Path named = Path.of(resume);
      return CheckpointFile.resuming(
          named, checkpoint == null ? named : checkpoint, given, context);
    }
    if (resume != null && checkpoint != null && CheckpointFile.holdsSomething(checkpoint)) {
      return CheckpointFile.resuming(checkpoint, checkpoint, given, context);
    }
    Map<String, String> all = SpaceOptions.completed(given, hasSatOptions());
    SpaceOptions.search(all); // Bad options are named before any file is.
    if (resume == null) {
      return CheckpointFile.fresh(checkpoint, all, context);
    }
    return checkpoint == null
        ? resumeOrStart(Path.of(SpaceOptions.fileName(all)), all).untilTheVerdict()
        : resumeOrStart(checkpoint, all);
  }

  private CheckpointFile resumeOrStart(Path file, Map<String, String> all) throws IOException {
    if (CheckpointFile.holdsSomething(file)) {
      return CheckpointFile.resuming(file, file, all, context);
    }
    context.err().println("there is no checkpoint " + file + " yet, so the search starts afresh");
    return CheckpointFile.fresh(file, all, context);
  }

  private boolean hasSatOptions() {
    return lookahead != null || !solvers.isEmpty();
  }

  private void checkLimits() {
    Bounds.within("--count", count, 1, Integer.MAX_VALUE);
    timeout = Bounds.timeLimit("--timeout", timeout);
    if (checkpointEvery != null && checkpoint == null && resume == null) {
      throw new BadInputException("--checkpoint-every needs --checkpoint FILE or --resume");
    }
    if (checkpointEvery != null && !(checkpointEvery > 0)) {
      throw new BadInputException("--checkpoint-every takes more than 0 seconds");
    }
    if (checkpoint != null && Files.isDirectory(checkpoint)) {
      throw new BadInputException("--checkpoint takes a file, but " + checkpoint + " is a folder");
    }
  }

  private long memoryBound() {
    long usable = (long) (USABLE_HEAP * Runtime.getRuntime().maxMemory());
    if (memory == null) {
      return usable;
    }
    Matcher size =
        Pattern.compile("(\\d{1,9}(?:\\.\\d+)?) ?(?:([KMGT])(?:I?B)?)?")
            .matcher(memory.toUpperCase(Locale.ROOT));
    if (!size.matches()) {
      throw new BadInputException(
          "cannot read the size '" + memory + "': write it like 500M or 4G");
    }
    int power = "KMGT".indexOf(size.group(2) == null ? "M" : size.group(2)) + 1;
    long bytes = (long) (Double.parseDouble(size.group(1)) * Math.pow(1024, power));
    if (bytes > usable) {
      throw new BadInputException(
          "--memory %s is more than the %d MiB that the heap allows; raise -Xmx in AOC_JAVA_OPTS"
              .formatted(memory, usable >> 20));
    }
    return bytes;
  }
}
