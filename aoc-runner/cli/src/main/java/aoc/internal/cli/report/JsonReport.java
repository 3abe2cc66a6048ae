package aoc.internal.cli.report;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Json;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** The JSON of the command-line contract. Answers are strings, since they outgrow a double. */
record JsonReport(Terminal terminal) implements RunReport {
  @Override
  public void finish(List<Verdict> verdicts) {
    List<Json> results = new ArrayList<>();
    for (Verdict verdict : verdicts) {
      Trial trial = verdict.trial();
      for (Result result : verdict.results()) {
        results.add(
            Json.object()
                .put("year", trial.puzzle().year())
                .put("day", trial.puzzle().day())
                .put("part", trial.part().number())
                .put("engine", result.engine().name())
                .put("source", trial.source().toString())
                .put("input", trial.name())
                .put("answer", result.answer().orElse(null))
                .put("expected", trial.evidence().shown().orElse(null))
                .put("status", result.status().toString())
                .put("counts", result.counts())
                .put("millis", BigDecimal.valueOf(result.attempt().nanos() / 1000, 3))
                .put("message", result.message().orElse(null)));
      }
    }
    terminal.out().println(Json.object().put("results", results));
  }
}
