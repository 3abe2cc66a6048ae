package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import aoc.internal.mosaic.analysis.Search;
import aoc.internal.mosaic.analysis.Series;
import aoc.internal.mosaic.engine.Board;
import aoc.internal.mosaic.picture.Figure;
import aoc.internal.mosaic.picture.Tile;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.internal.mosaic.rules.Palette;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Outcome.Status;
import java.io.IOException;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * How free the empty cells are after a prefix. The truth lies between the colours that no rule has
 * closed yet and those that some completion is seen to use.
 */
@Command(
    name = "freedom",
    description = {
      "Compare the colours still open after a prefix with those that completions use.",
      "By default the engine is local, and each completion may take 60 seconds."
    })
final class FreedomCommand implements Callable<ExitStatus> {
  private static final double DEFAULT_SECONDS = 60;
  private static final int MAX_COUNT = 100_000;

  @Mixin private RulesArgument rules;

  @Parameters(index = "1", paramLabel = "ATTEMPT", description = "A saved attempt, or a grid.")
  private String file;

  @Option(names = "--moves", paramLabel = "N", description = "Keep only its first N moves.")
  private @Nullable Integer moves;

  @Option(names = "--count", paramLabel = "N", description = "Completions to find (default: 100).")
  private int count = 100;

  @Mixin private SearchOptions options;
  @Mixin private PictureOption picture;

  private final Context context;

  FreedomCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    Bounds.within("--count", count, 1, MAX_COUNT);
    Design design = rules.load(context);
    Job job = options.job(design).withFixed(Attempts.prefix(file, moves, design, context));
    int[] grid = Grids.colours(job.rules(), job.rules().fixed());
    long[] seen = new long[grid.length];
    int completions = complete(design, job, seen);
    Board board = new Board(job.rules());
    int[] open = IntStream.range(0, grid.length).map(c -> Long.bitCount(board.open(c))).toArray();
    int[] used = Arrays.stream(seen).mapToInt(Long::bitCount).toArray();
    Figure figure =
        new Figure(design)
            .panel(
                "Open after " + Words.groupedCount(job.rules().fixed().size(), "moves"),
                cell -> tile(design, grid[cell], open[cell]))
            .panel(
                "Used by " + Words.groupedCount(completions, "completions"),
                cell -> tile(design, grid[cell], used[cell]));
    for (int colours = 1; colours <= design.rules().colours(); colours++) {
      figure.key(tile(design, Grids.EMPTY, colours), Words.groupedCount(colours, "colours"));
    }
    report(
            figure,
            design.rules().colours(),
            completions,
            ofEmptyCells(open, grid),
            ofEmptyCells(used, grid))
        .print(context);
    picture.save(figure::draw);
    return completions > 0 ? ExitStatus.OK : ExitStatus.FAILED;
  }

  /** Adds the colours of each completion to {@code seen}, and says how many were found. */
  private int complete(Design design, Job job, long[] seen) throws IOException {
    MosaicEngine engine = options.engines(context, job, "local").get(0);
    Series series = new Series(design, engine, job, options.seconds(DEFAULT_SECONDS));
    Optional<Search> last = Optional.empty();
    int found = 0;
    try (Progress progress = context.progress("completions")) {
      for (; found < count; found++) {
        progress.update(found, count);
        last = series.next();
        if (last.isEmpty() || !last.get().solved()) {
          break;
        }
        last.get().outcome().moves().forEach(move -> seen[move.cell()] |= 1L << move.colour());
      }
    }
    if (found < count) {
      context.err().println("Found " + found + " of " + count + " completions: " + why(last));
    }
    return found;
  }

  private static String why(Optional<Search> last) {
    if (last.isEmpty()) {
      return "further seeds only repeat them.";
    }
    return last.get().outcome().status() == Status.IMPOSSIBLE
        ? "it is impossible to complete these moves."
        : "time ran out, so it is unknown whether there are more.";
  }

  private Report report(Figure figure, int colours, int completions, int[] open, int[] used) {
    return Report.text(
            out -> {
              figure.print(context);
              out.println();
              withRows(new Table().row("Colours", "Open", "Used"), colours, open, used).print(out);
            })
        .plain(out -> withRows(new Table(), colours, open, used).print(out))
        .json(
            () ->
                Json.object()
                    .put("emptyCells", open.length)
                    .put("completions", completions)
                    .put("open", json(open, colours))
                    .put("used", json(used, colours)));
  }

  private static Table withRows(Table table, int colours, int[] open, int[] used) {
    int[] openCells = histogram(open, colours);
    int[] usedCells = histogram(used, colours);
    for (int n = openCells[0] + usedCells[0] > 0 ? 0 : 1; n <= colours; n++) {
      table.row(n, openCells[n], usedCells[n]);
    }
    return table
        .alignRight(1, 2)
        .row("Mean", Words.number(mean(open), 2), Words.number(mean(used), 2));
  }

  private static Json json(int[] counts, int colours) {
    return Json.object()
        .put("mean", mean(counts))
        .put("cellsByColours", histogram(counts, colours));
  }

  private static int[] ofEmptyCells(int[] counts, int[] grid) {
    return IntStream.range(0, grid.length)
        .filter(cell -> grid[cell] == Grids.EMPTY)
        .map(cell -> counts[cell])
        .toArray();
  }

  private static int[] histogram(int[] counts, int colours) {
    int[] cells = new int[colours + 1];
    Arrays.stream(counts).forEach(count -> cells[count]++);
    return cells;
  }

  private static double mean(int[] counts) {
    return Arrays.stream(counts).average().orElse(0);
  }

  /** As the author draws it: black for one colour, white for all, magenta for none. */
  private static Tile tile(Design design, int colour, int choices) {
    if (colour != Grids.EMPTY) {
      return Tile.of(design.palette(), colour).withSymbol('.');
    }
    if (choices == 0) {
      return new Tile(0xff00ff, '0');
    }
    double lightness = (choices - 1.0) / Math.max(1, design.rules().colours() - 1);
    return Tile.grey(lightness, choices < 10 ? Palette.DIGITS.charAt(choices) : '+');
  }
}
