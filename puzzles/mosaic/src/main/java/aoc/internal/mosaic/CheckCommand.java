package aoc.internal.mosaic;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Words;
import aoc.internal.mosaic.picture.Figure;
import aoc.internal.mosaic.picture.Tile;
import aoc.internal.mosaic.rules.Checker;
import aoc.internal.mosaic.rules.Checker.Fault;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Move;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "check", description = "List every rule that a grid breaks, and draw the grid.")
final class CheckCommand implements Callable<Report> {
  @Mixin private RulesArgument rules;

  @Parameters(
      index = "1",
      paramLabel = "GRID",
      description = "One or more grids of digits, or an attempt; - is standard input.")
  private String file;

  @Mixin private PictureOption picture;

  private final Context context;

  CheckCommand(Context context) {
    this.context = context;
  }

  @Override
  public Report call() throws IOException {
    Design design = rules.load(context);
    List<List<Move>> grids = Grids.read(file, context.in(), design.rules());
    if (grids.size() > 1 && picture.isWanted()) {
      throw new BadInputException("--save draws one grid, but the file holds " + grids.size());
    }
    List<Json> broken = new ArrayList<>();
    for (int i = 0; i < grids.size(); i++) {
      List<Fault> faults = Checker.faults(design, grids.get(i));
      Figure figure = figure(design, grids.get(i), faults);
      report(figure, grids.size() > 1 ? "grid " + (i + 1) + ": " : "", faults).print(context);
      picture.save(figure::draw);
      for (Fault fault : faults) {
        broken.add(json(design, i + 1, fault));
      }
    }
    // The text has been printed, grid by grid.
    return Report.text(out -> {})
        .json(
            () ->
                Json.object()
                    .put("valid", broken.isEmpty())
                    .put("grids", grids.size())
                    .put("faults", broken))
        .status(broken.isEmpty() ? ExitStatus.OK : ExitStatus.FAILED);
  }

  private Report report(Figure figure, String label, List<Fault> faults) {
    List<String> lines =
        faults.isEmpty() ? List.of("valid") : faults.stream().map(Fault::message).toList();
    Consumer<PrintWriter> plain = out -> lines.forEach(line -> out.println(label + line));
    return Report.text(
            out -> {
              if (context.colour()) {
                figure.print(context);
              }
              plain.accept(out);
              if (!faults.isEmpty()) {
                out.println(label + "not valid: " + Words.groupedCount(faults.size(), "faults"));
              }
            })
        .plain(plain);
  }

  /** A broken group has no one culprit, so only pairs and fixed cells are marked. */
  private static Figure figure(Design design, List<Move> moves, List<Fault> faults) {
    BitSet marked = new BitSet();
    faults.stream()
        .filter(fault -> fault.kind().equals("pair") || fault.kind().equals("fixed"))
        .forEach(fault -> fault.cells().forEach(marked::set));
    int[] grid = Grids.colours(design.rules(), moves);
    return new Figure(design)
        .panel("", cell -> Tile.of(design.palette(), grid[cell]).markedIf(marked.get(cell)));
  }

  private static Json json(Design design, int grid, Fault fault) {
    return Json.object()
        .put("grid", grid)
        .put("kind", fault.kind())
        .put("message", fault.message())
        .put("cells", fault.cells().stream().map(design::rowAndColumn).toList());
  }
}
