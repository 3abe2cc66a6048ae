package aoc.internal.cli.report;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Table;
import aoc.internal.kit.Times;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A year as a table: a row for each day, engine and input, with times and a total. */
record YearReport(Terminal terminal) implements RunReport {
  private static final int CELLS_PER_PART = 3;

  @Override
  public void finish(List<Verdict> verdicts) {
    Map<List<String>, String[]> rows = new LinkedHashMap<>();
    long nanos = 0;
    for (Verdict verdict : verdicts) {
      Trial trial = verdict.trial();
      for (Result result : Wording.rows(verdict)) {
        String[] cells =
            rows.computeIfAbsent(
                List.of("" + trial.puzzle().day(), result.engine().name(), trial.label()),
                key -> Collections.nCopies(2 * CELLS_PER_PART, "").toArray(String[]::new));
        int first = (trial.part().number() - 1) * CELLS_PER_PART;
        cells[first] = Wording.time(result);
        cells[first + 1] = Wording.status(trial, result, terminal);
        cells[first + 2] = Wording.answer(result);
        nanos += result.attempt().nanos();
      }
    }
    Table table =
        new Table()
            .alignRight(0, 3, 6)
            .row("day", "engine", "input", "time", "status", "part 1", "time", "status", "part 2");
    rows.forEach(
        (key, cells) -> table.row(Stream.concat(key.stream(), Arrays.stream(cells)).toList()));
    table.print(terminal.out());
    terminal.out().println("total " + Times.format((double) nanos));
    verdicts.forEach(verdict -> Wording.printFootnotes(verdict, terminal.out()));
  }
}
