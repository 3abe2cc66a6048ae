package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Interruption;
import aoc.internal.mosaic.analysis.Search;
import aoc.internal.mosaic.analysis.Series;
import aoc.internal.mosaic.picture.Drawing;
import aoc.internal.mosaic.picture.Figure;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "solve",
    description = {
      "Find grids that satisfy a rule set.",
      "By default the engine is local, and each grid may take 60 seconds."
    })
final class SolveCommand implements Callable<ExitStatus> {
  private static final double DEFAULT_SECONDS = 60;
  private static final Duration TIME_TO_SAVE = Duration.ofSeconds(5);
  private static final int MAX_COUNT = 100_000;

  @Mixin private RulesArgument rules;
  @Mixin private SearchOptions options;

  @Option(names = "--count", paramLabel = "N", description = "Make N different grids.")
  private int count = 1;

  @Option(
      names = "--save",
      paramLabel = "FILE",
      description = "Save as .png, .svg, or else digits; numbered with --count. May be repeated.")
  private List<Path> files = new ArrayList<>();

  @Option(
      names = "--attempt",
      paramLabel = "FILE",
      description = "Save the moves of the last grid or best attempt here.")
  private @Nullable Path attemptFile;

  @Mixin private StartOptions from;

  @Option(
      names = "--infinite",
      description =
          "Backtrack to the end with no restart or time limit, through the moves of --from too.")
  private boolean infinite;

  private final Context context;

  SolveCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    Bounds.within("--count", count, 1, MAX_COUNT);
    Design design = rules.load(context);
    checkFiles(design);
    List<Move> start = from.read(design, context);
    Job job = options.job(design);
    job = infinite ? job.withExhaustiveSearch(start) : job.withFixed(start);
    MosaicEngine engine = options.engines(context, job, infinite ? "backtrack" : "local").get(0);
    double seconds = options.seconds(infinite ? Double.POSITIVE_INFINITY : DEFAULT_SECONDS);
    SolveReport report =
        new SolveReport(context, design, engine.name(), infinite ? 0 : start.size());
    Relay progress = new Relay();
    try (Interruption interruption = new Interruption(TIME_TO_SAVE)) {
      job = job.withStop(interruption::happened).withProgress(progress);
      ExitStatus status =
          makeGrids(design, new Series(design, engine, job, seconds), progress, report);
      report.finish();
      return status;
    }
  }

  /** A search may take hours, so a file that cannot take its result is refused first. */
  private void checkFiles(Design design) {
    if (attemptFile != null) {
      Grids.ATTEMPT_FILE.check(attemptFile);
    }
    for (Path file : files) {
      for (int number = 1; number <= count; number++) {
        if (Drawing.looksLikePicture(file)) {
          Drawing.requirePicture(numbered(file, number));
        } else {
          Grids.gridFile(design.rules()).check(numbered(file, number));
        }
      }
    }
  }

  private ExitStatus makeGrids(Design design, Series series, Relay relay, SolveReport report)
      throws IOException {
    for (int made = 0; made < count; made++) {
      Optional<Search> next;
      try (Progress progress = context.progress("grid " + (made + 1) + " of " + count)) {
        relay.display = progress;
        next = series.next();
      }
      if (next.isEmpty()) {
        context.err().println("Further seeds only repeat these grids: there may be no others.");
        return ExitStatus.FAILED;
      }
      report.add(next.get());
      boolean stalled = next.get().outcome().status() == Status.UNKNOWN;
      if (attemptFile != null && (stalled || (next.get().solved() && made + 1 == count))) {
        Grids.ATTEMPT_FILE.write(
            attemptFile, Grids.attempt(design.rules(), next.get().outcome().moves()));
        report.attemptSaved(attemptFile);
      } else if (stalled) {
        context.err().println("--attempt FILE would save the best attempt.");
      }
      if (!next.get().solved()) {
        return ExitStatus.FAILED;
      }
      for (Path file : files) {
        save(design, next.get().outcome().moves(), numbered(file, made + 1));
      }
      if (files.isEmpty() && attemptFile == null && context.out().checkError()) {
        break; // The reader has gone, as after "| head", and nothing else is being made.
      }
    }
    return ExitStatus.OK;
  }

  private static void save(Design design, List<Move> grid, Path file) throws IOException {
    if (Drawing.isPicture(file)) {
      Figure.of(design, grid).draw().save(file);
    } else {
      Grids.gridFile(design.rules())
          .write(file, String.join("\n", Grids.rows(design.rules(), grid)) + "\n");
    }
  }

  /** With --count 20, tile.png becomes tile-01.png to tile-20.png. */
  private Path numbered(Path file, int number) {
    if (count == 1) {
      return file;
    }
    String padded = "0".repeat(("" + count).length() - ("" + number).length()) + number;
    String name = String.valueOf(file.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return file.resolveSibling(name.substring(0, dot) + "-" + padded + name.substring(dot));
  }

  /** Each grid gets its own display, which is gone by the time that the grid is printed. */
  private static final class Relay implements Progress {
    volatile Progress display = Progress.NONE;

    @Override
    public void update(long done, long total) {
      display.update(done, total);
    }

    @Override
    public void status(String text) {
      display.status(text);
    }
  }
}
