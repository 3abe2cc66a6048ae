package aoc.internal.cli.report;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Table;
import java.io.PrintWriter;

/** One line for each part, or a small table when several engines ran. */
record DayReport(Terminal terminal) implements RunReport {
  @Override
  public void add(Verdict verdict) {
    Trial trial = verdict.trial();
    PrintWriter out = terminal.out();
    String input =
        trial.source() == Trial.Source.EXAMPLE
            ? terminal.styled("1;33", trial.label())
            : trial.source() + " " + trial.name();
    String heading = trial.puzzle() + " " + trial.part() + " (" + input + "):";
    if (verdict.badInput().isPresent()) {
      return;
    }
    Table table = new Table();
    if (Wording.rows(verdict).size() == 1) {
      Result result = verdict.first();
      table.row(
          heading + " " + terminal.styled("1", Wording.answer(result)),
          Wording.status(trial, result, terminal),
          result.engine().name(),
          Wording.time(result));
    } else {
      out.println(heading);
      table.alignRight(4);
      Wording.rows(verdict)
          .forEach(
              result ->
                  table.row(
                      "",
                      result.engine().name(),
                      Wording.answer(result),
                      Wording.status(trial, result, terminal),
                      Wording.time(result)));
    }
    table.print(out);
    Wording.explanations(verdict).forEach(line -> out.println("  " + line));
    Wording.pictures(verdict).forEach(out::println);
  }
}
