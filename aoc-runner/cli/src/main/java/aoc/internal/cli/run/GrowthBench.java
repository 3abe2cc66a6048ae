package aoc.internal.cli.run;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Part;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.bench.Growth;
import aoc.internal.bench.GrowthReport;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.common.WorkerOptions;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.worker.WorkerRunner;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.Report;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** {@code aoc bench --growth}. */
record GrowthBench(Runners runners, Terminal terminal) {
  Report run(Selection selection, WorkerOptions limits, Optional<Path> svg) throws IOException {
    Scope scope = selection.scope();
    if (!scope.isOneDay()) {
      throw new BadInputException("--growth needs one DAY");
    }
    svg.ifPresent(OutputKind.SVG::check);
    PuzzleId puzzle = new PuzzleId(scope.year(), scope.day());
    GrowthReport report;
    try (WorkerRunner runner = limits.worker(runners.setup(scope));
        Progress progress = terminal.progress("timing")) {
      runner.silence();
      if (!runners.readyGenerator(runner, puzzle) || runner.isBlocked(selection)) {
        return Report.text(out -> {}).status(ExitStatus.FAILED);
      }
      List<Engine> engines = selection.chosen(runner.engines()).get(0);
      List<Part> parts = scope.parts(puzzle, selection.part());
      Growth growth = new Growth(runner, puzzle);
      List<Growth.Curve> curves = new ArrayList<>();
      for (Part part : parts) {
        engines.forEach(engine -> curves.add(growth.measure(engine, part, progress)));
      }
      report = new GrowthReport(puzzle, growth.unit(), curves);
    }
    if (svg.isPresent() && !report.isEmpty()) {
      OutputKind.SVG.write(svg.get(), report.svg());
      terminal.note("Wrote " + svg.get());
    }
    return report.report().status(report.isEmpty() ? ExitStatus.FAILED : ExitStatus.OK);
  }
}
