package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import aoc.internal.mosaic.analysis.Depths;
import aoc.internal.mosaic.analysis.Depths.Band;
import aoc.internal.mosaic.engine.BacktrackEngine;
import aoc.internal.mosaic.engine.Backtracker;
import aoc.internal.mosaic.engine.Backtracker.Attempt;
import aoc.internal.mosaic.picture.BarChart;
import aoc.internal.mosaic.picture.Drawing;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.Move;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "depth", description = "Show how deep the backtracker's attempts get.")
final class DepthCommand implements Callable<ExitStatus> {
  private static final int MAX_ATTEMPTS = 10_000_000;

  @Mixin private RulesArgument rules;

  @Option(names = "--attempts", paramLabel = "N", description = "How many (default: 1000).")
  private int count = 1000;

  @Option(
      names = "--patience",
      paramLabel = "N",
      description = "The dead ends after which one gives up (default: ${DEFAULT-VALUE}).")
  private int patience = BacktrackEngine.PATIENCE;

  @Option(names = "--seed", paramLabel = "N", description = "The seed (default: 1).")
  private long seed = 1;

  @Mixin private StartOptions from;

  @Option(names = "--attempt", paramLabel = "FILE", description = "Save the deepest attempt here.")
  private @Nullable Path attemptFile;

  @Mixin private PictureOption picture;

  private final Context context;

  DepthCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    Bounds.within("--attempts", count, 1, MAX_ATTEMPTS);
    Bounds.within("--patience", patience, 1, Integer.MAX_VALUE);
    if (attemptFile != null) {
      Grids.ATTEMPT_FILE.check(attemptFile);
    }

    Design design = rules.load(context);
    List<Move> start = from.read(design, context);
    Backtracker search = new Backtracker(Job.of(design.rules()).withFixed(start).withSeed(seed));
    List<Attempt> attempts = new ArrayList<>();
    try (Progress progress = context.progress("attempts")) {
      while (attempts.size() < count) {
        attempts.add(search.attempt(patience));
        progress.update(attempts.size(), count);
      }
    }
    List<Band> bands = Depths.bands(attempts, design.rules().cells());
    Report.text(out -> fullTable(bands, search).print(out))
        .plain(out -> withRows(new Table(), bands).print(out))
        .json(() -> json(bands, search))
        .print(context);
    if (attemptFile != null) {
      Grids.ATTEMPT_FILE.write(attemptFile, Grids.attempt(design.rules(), search.best()));
    }
    picture.save(() -> chart(bands));
    return ExitStatus.OK;
  }

  private Table fullTable(List<Band> bands, Backtracker search) {
    Table headed =
        new Table().row("Cells filled", "Ended here", "Got this far", "Moves", "Dead ends");
    return withRows(headed, bands)
        .row("All", count, "", search.moves(), search.deadEnds())
        .row("Deepest", search.best().size());
  }

  private Table withRows(Table table, List<Band> bands) {
    for (Band band : bands) {
      table.row(band.label(), band.attempts(), reached(band), band.moves(), band.deadEnds());
    }
    return table.alignRight(1, 2, 3, 4);
  }

  private Json json(List<Band> bands, Backtracker search) {
    return Json.object()
        .put("attempts", count)
        .put("deepest", search.best().size())
        .put("moves", search.moves())
        .put("deadEnds", search.deadEnds())
        .put("bands", bands.stream().map(DepthCommand::json).toList());
  }

  private static Json json(Band band) {
    return Json.object()
        .put("from", band.from())
        .put("to", band.to())
        .put("attempts", band.attempts())
        .put("reached", band.reached())
        .put("moves", band.moves())
        .put("deadEnds", band.deadEnds());
  }

  private Drawing chart(List<Band> bands) {
    BarChart chart =
        new BarChart(Words.groupedCount(count, "attempts") + ", by the most cells filled");
    for (Band band : bands) {
      chart.add(
          band.label(), band.attempts(), band.attempts() + " (" + reached(band) + " got this far)");
    }
    return chart.draw();
  }

  private String reached(Band band) {
    return Words.percent(band.reached() / (double) count);
  }
}
