package aoc.internal.life.fuzz;

import aoc.api.Context;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** How a run of the fuzzer ended: how often each engine was compared, or the shrunk failure. */
record FuzzReport(
    long seed, int rounds, Map<String, Integer> comparisons, Optional<Comparison> failure) {
  Report report(Context context) {
    if (failure.isEmpty()) {
      return Report.text(this::printCounts).plain(out -> {}).json(this::json);
    }
    Comparison found = failure.get();
    return Report.text(out -> printFailure(found, context.pluginPaths(), out))
        .plain(
            out -> {
              out.println(found.job().seed());
              context.err().println("The engines disagree on this seed at " + found.job() + ".");
            })
        .json(this::json);
  }

  private void printCounts(PrintWriter out) {
    Table table = new Table().alignRight(1).row("engine", "comparisons");
    comparisons.forEach(table::row);
    table.print(out);
    out.println("No disagreement in " + Words.count(rounds, "rounds") + " (--seed " + seed + ").");
  }

  private void printFailure(Comparison found, List<Path> plugins, PrintWriter out) {
    Job job = found.job();
    out.println("The engines disagree at " + job + " (--seed " + seed + "), on this seed:");
    out.println();
    out.println(job.seed());
    out.println();
    Table table = new Table();
    found.camps().forEach(camp -> table.row(camp.getKey(), String.join(", ", camp.getValue())));
    table.print(out);
    out.println();
    out.println("To repeat it:");
    out.println(
        "  printf '"
            + job.seed().toString().replace("\n", "\\n")
            + "\\n' | aoc life run - --dims "
            + job.dimensions()
            + " --cycles "
            + job.cycles()
            + " --rule "
            + job.rule()
            + " --engine "
            + found.camps().get(0).getValue().get(0)
            + plugins.stream()
                .map(path -> " --plugin " + Words.forShell(path.toString()))
                .collect(Collectors.joining()));
  }

  private Json json() {
    return Json.object()
        .put("seed", seed)
        .put("rounds", rounds)
        .put("comparisons", comparisons)
        .put("disagreement", failure.map(FuzzReport::json).orElse(null));
  }

  private static Json json(Comparison found) {
    Job job = found.job();
    return Json.object()
        .put("pattern", job.seed().toString())
        .put("rule", job.rule().toString())
        .put("dims", job.dimensions())
        .put("cycles", job.cycles())
        .put("results", found.votes().stream().map(FuzzReport::json).toList());
  }

  private static Json json(Comparison.Vote vote) {
    return Json.object()
        .put("engine", vote.engine())
        .put("population", vote.result().map(result -> result.population().toString()).orElse(null))
        .put("cosets", vote.result().flatMap(Result::cosets).map(BigInteger::toString).orElse(null))
        .put("message", vote.result().isEmpty() ? vote.said() : null);
  }
}
