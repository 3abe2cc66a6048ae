package aoc.internal.mosaic;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.UserFiles;
import aoc.internal.kit.Words;
import aoc.internal.mosaic.analysis.Differences;
import aoc.internal.mosaic.picture.Figure;
import aoc.internal.mosaic.picture.Tile;
import aoc.internal.mosaic.rules.Checker;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Move;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "diff", description = "Count the cells in which solutions differ.")
final class DiffCommand implements Callable<ExitStatus> {
  private static final int MAX_GRIDS = 2000;

  @Mixin private RulesArgument rules;

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "GRID",
      description = "Files of one or more grids; - is standard input.")
  private List<String> files;

  @Mixin private PictureOption picture;

  private final Context context;
  private final List<String> names = new ArrayList<>();
  private final List<int[]> grids = new ArrayList<>();

  DiffCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    Design design = rules.load(context);
    files.forEach(file -> read(file, design));
    if (grids.size() < 2 || grids.size() > MAX_GRIDS) {
      throw new BadInputException("diff takes 2 to " + MAX_GRIDS + " grids, not " + grids.size());
    }
    Differences differences = new Differences(grids);
    Figure figure = figure(design, differences);
    Report.text(out -> printText(out, figure, differences))
        .plain(out -> withRows(new Table(), differences).print(out))
        .json(() -> json(differences))
        .print(context);
    picture.save(figure::draw);
    return ExitStatus.OK;
  }

  private void read(String file, Design design) {
    List<List<Move>> found = Grids.read(file, context.in(), design.rules());
    for (int i = 0; i < found.size(); i++) {
      String name = UserFiles.label(file) + (found.size() > 1 ? "#" + (i + 1) : "");
      if (!Checker.faults(design, found.get(i)).isEmpty()) {
        context.err().println("warning: " + name + " is not a solution; see 'aoc mosaic check'");
      }
      names.add(name);
      grids.add(Grids.colours(design.rules(), found.get(i)));
    }
  }

  private void printText(PrintWriter out, Figure figure, Differences differences) {
    figure.print(context);
    out.println();
    withRows(new Table().row("Cells that differ", "Mean", "Fewest", "Most"), differences)
        .print(out);
  }

  private Table withRows(Table table, Differences differences) {
    for (int i = 0; i < grids.size(); i++) {
      addRow(table, names.get(i), differences.byGrid().get(i));
    }
    addRow(table, "all pairs", differences.overall());
    return table.alignRight(1, 2, 3);
  }

  private Figure figure(Design design, Differences differences) {
    Figure figure = new Figure(design);
    for (int i = 0; i < (grids.size() == 2 ? 2 : 1); i++) {
      int[] grid = grids.get(i);
      figure.panel(names.get(i), cell -> Tile.of(design.palette(), grid[cell]));
    }
    return figure
        .panel("Pairs that differ", cell -> shade(differences.share(cell)))
        .key(shade(0), "no pair differs")
        .key(shade(0.5), "half do")
        .key(shade(1), "all do");
  }

  /** Without colour: a dot for no pair, # for all, and otherwise the share in tenths. */
  private static Tile shade(double share) {
    char tenths = (char) ('0' + (int) (10 * share));
    return Tile.grey(1 - share, share == 0 ? '.' : share == 1 ? '#' : tenths);
  }

  private static void addRow(Table table, String name, IntSummaryStatistics cells) {
    table.row(name, Words.number(cells.getAverage(), 1), cells.getMin(), cells.getMax());
  }

  private Json json(Differences differences) {
    List<Json> each = new ArrayList<>();
    for (int i = 0; i < grids.size(); i++) {
      each.add(json(differences.byGrid().get(i)).put("name", names.get(i)));
    }
    return json(differences.overall()).put("grids", each);
  }

  private static Json json(IntSummaryStatistics cells) {
    return Json.object()
        .put("mean", cells.getAverage())
        .put("fewest", cells.getMin())
        .put("most", cells.getMax());
  }
}
