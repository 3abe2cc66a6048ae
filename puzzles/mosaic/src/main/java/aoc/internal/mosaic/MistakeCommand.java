package aoc.internal.mosaic;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import aoc.internal.mosaic.analysis.FirstMistake;
import aoc.internal.mosaic.engine.Board;
import aoc.internal.mosaic.picture.Figure;
import aoc.internal.mosaic.picture.Tile;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
    name = "mistake",
    description = {
      "Find the first move after which an attempt cannot be completed.",
      "By default local, sat and backtrack take turns, and share 10 seconds for each prefix."
    })
final class MistakeCommand implements Callable<ExitStatus> {
  private static final double DEFAULT_SECONDS = 10;

  @Mixin private RulesArgument rules;

  @Parameters(index = "1", paramLabel = "ATTEMPT", description = "A saved attempt, or a grid.")
  private String file;

  @Mixin private SearchOptions options;
  @Mixin private PictureOption picture;

  private final Context context;

  MistakeCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    Design design = rules.load(context);
    List<Move> attempt = Attempts.read(file, design, context);
    Job job = options.job(design);
    List<MosaicEngine> engines = options.engines(context, job, "local", "sat", "backtrack");
    double seconds = options.seconds(DEFAULT_SECONDS);
    FirstMistake found;
    try (Progress progress = context.progress("bisecting")) {
      found = FirstMistake.find(design, engines, job.withProgress(progress), attempt, seconds);
    }
    if (found.sound() < 0 || found.sound() == attempt.size()) {
      reportNoMove(design, attempt, found);
    } else {
      reportMove(design, attempt, found);
    }
    return found.sound() < 0 ? ExitStatus.FAILED : ExitStatus.OK;
  }

  private void reportNoMove(Design design, List<Move> attempt, FirstMistake found)
      throws IOException {
    String status = found.sound() >= 0 ? "none" : found.proved() ? "impossible" : "unknown";
    String reason =
        switch (status) {
          case "none" -> "the attempt can be completed as it stands";
          case "impossible" -> "no grid satisfies these rules, so no move is to blame";
          default -> "no grid was found in time, even with no move made";
        };
    Report.text(out -> out.println(status + ": " + reason))
        .plain(out -> out.println(status))
        .json(() -> json(design, status, found).put("move", null))
        .print(context);
    picture.save(Figure.of(design, found.sound() < 0 ? attempt : found.completion())::draw);
  }

  private void reportMove(Design design, List<Move> attempt, FirstMistake found)
      throws IOException {
    int number = found.sound() + 1;
    Move wrong = attempt.get(found.sound());
    int right = Grids.colours(design.rules(), found.completion())[wrong.cell()];
    Board board = new Board(design.rules().withFixed(attempt.subList(0, found.sound())));
    Figure figure = new Figure(design);
    addPanel(figure, design, "The attempt", attempt, wrong.cell());
    addPanel(figure, design, "Up to move " + number, attempt.subList(0, number), wrong.cell());
    addPanel(figure, design, "Completed without it", found.completion(), wrong.cell());
    figure.key(
        Tile.of(design.palette(), wrong.colour()).withMark(),
        found.proved() ? "the first mistake, proved" : "the likely first mistake, not proved");
    String status = found.proved() ? "proved" : "unproved";
    Report.text(
            out -> {
              figure.print(context);
              out.println();
              explain(out, design, found, wrong, right);
              out.println();
              weights(design, board, wrong.cell(), wrong.colour(), right).print(out);
            })
        .plain(out -> out.println(number + " " + status))
        .json(
            () ->
                json(design, status, found)
                    .put("move", number)
                    .put("cell", design.rowAndColumn(wrong.cell()))
                    .put("colour", wrong.colour())
                    .put("weight", board.weight(wrong.cell(), wrong.colour()))
                    .put("betterColour", right)
                    .put("betterWeight", board.weight(wrong.cell(), right)))
        .print(context);
    picture.save(figure::draw);
  }

  private static void explain(
      PrintWriter out, Design design, FirstMistake found, Move wrong, int right) {
    String move = design.colourName(wrong.colour()) + " at " + design.place(wrong.cell());
    String lead = found.proved() ? "First mistake" : "Likely first mistake";
    out.println(lead + ": move " + (found.sound() + 1) + ", " + move + ".");
    out.println("With " + design.colourName(right) + " there, the grid can be completed.");
    if (found.proved()) {
      out.println("It is proved that no grid completes the move as it was made.");
    } else {
      out.println("Not proved: no completion of the move as made was found in time.");
      found.dead().ifPresent(n -> out.println("Move " + n + " is proved too late."));
    }
  }

  /** What the backtracker saw at the cell, and so how likely it was to choose each colour. */
  private static Table weights(Design design, Board board, int cell, int wrong, int right) {
    Table table = new Table().alignRight(1, 2);
    table.row("Still needed", design.colourName(wrong), design.colourName(right));
    for (int group : board.groupsOf(cell)) {
      String name = design.rules().groups().get(group).name();
      table.row(name, board.needed(group, wrong), board.needed(group, right));
    }
    double total =
        IntStream.range(0, design.rules().colours())
            .filter(colour -> board.isOpen(cell, colour))
            .mapToDouble(colour -> board.weight(cell, colour))
            .sum();
    List<Integer> both = List.of(wrong, right);
    List<String> products = both.stream().map(c -> Words.number(board.weight(cell, c), 0)).toList();
    List<String> chances =
        both.stream()
            .map(c -> board.isOpen(cell, c) ? Words.percent(board.weight(cell, c) / total) : "-")
            .toList();
    return table
        .row("Product", products.get(0), products.get(1))
        .row("Chance", chances.get(0), chances.get(1));
  }

  private static void addPanel(
      Figure figure, Design design, String caption, List<Move> moves, int marked) {
    int[] grid = Grids.colours(design.rules(), moves);
    figure.panel(caption, cell -> Tile.of(design.palette(), grid[cell]).markedIf(cell == marked));
  }

  private static Json json(Design design, String status, FirstMistake found) {
    return Json.object()
        .put("status", status)
        .put("provedDeadAt", found.dead().isPresent() ? found.dead().getAsInt() : null)
        .put(
            "completion",
            found.sound() < 0 ? null : Grids.rows(design.rules(), found.completion()));
  }
}
