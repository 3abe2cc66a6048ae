package aoc.internal.cli.fuzz;

import static java.util.stream.Collectors.joining;

import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.report.JunitReport;
import aoc.internal.core.fuzz.Outcome;
import aoc.internal.core.fuzz.Outcome.Finding;
import aoc.internal.core.fuzz.Outcome.Status;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What {@code aoc fuzz} found. As text, each outcome is printed as it comes. */
final class FuzzReport {
  /** An outcome, with its small input if it has one. */
  record Row(Outcome outcome, Optional<ShownDuel> shown) {}

  private final Terminal terminal;
  private final GlobalOptions options;
  private final String limitOptions;
  private final long seed;
  private final List<Row> rows = new ArrayList<>();
  private final List<String> faults = new ArrayList<>();

  /** The limit options are those that a command needs in order to repeat this one. */
  FuzzReport(Terminal terminal, GlobalOptions options, String limitOptions, long seed) {
    this.terminal = terminal;
    this.options = options;
    this.limitOptions = limitOptions;
    this.seed = seed;
  }

  void add(Outcome outcome, Optional<ShownDuel> shown) {
    rows.add(new Row(outcome, shown));
    if (options.format() == Format.TEXT) {
      print(new Row(outcome, shown), terminal.out());
      terminal.out().flush();
    }
  }

  /** Something that kept a solver from being tested, and that the user must mend. */
  void addFault(String fault) {
    faults.add(fault);
  }

  List<Row> differences() {
    return rows.stream().filter(row -> row.outcome().status() == Status.DIFFERS).toList();
  }

  /** Like {@code verify}, it is OK only if it checked something. */
  ExitStatus status() {
    if (!differences().isEmpty() || !faults.isEmpty()) {
      return ExitStatus.FAILED;
    }
    return count(Status.SKIPPED) == rows.size() ? ExitStatus.BAD_INPUT : ExitStatus.OK;
  }

  void finish(boolean offersToKeep) {
    Report.text(out -> out.println(summary(offersToKeep)))
        .plain(
            out ->
                differences().stream()
                    .limit(1)
                    .forEach(row -> out.print(row.shown().orElseThrow().input().text())))
        .json(
            () ->
                Json.object()
                    .put("results", rows.stream().map(this::json).toList())
                    .put("seed", seed))
        .print(options.format(), terminal.out());
    if (options.format() != Format.TEXT) {
      terminal.note(summary(/* offersToKeep= */ true));
    }
  }

  String junit() {
    List<String> all = new ArrayList<>(faults);
    if (status() == ExitStatus.BAD_INPUT) {
      all.add("nothing was compared");
    }
    return JunitReport.of("fuzz", rows.stream().map(this::testCase).toList(), all);
  }

  private void print(Row row, PrintWriter out) {
    Outcome outcome = row.outcome();
    String style =
        switch (outcome.status()) {
          case AGREE -> "32";
          case DIFFERS -> "1;31";
          case SMALL_ONLY, SKIPPED -> "33";
        };
    out.println(
        "%s %s, %s: %s %s"
            .formatted(
                outcome.puzzle(),
                outcome.part(),
                outcome.engine().name(),
                terminal.styled(style, outcome.status().toString()),
                "(" + explanation(outcome) + ")"));
    if (row.shown().isPresent()) {
      Finding finding = outcome.finding().orElseThrow();
      out.println(origin(finding));
      row.shown().get().print(out, terminal);
      out.println();
      if (finding.first().suspect().kind() == Attempt.Kind.TIMED_OUT) {
        out.println("If it is slow, and does not hang, allow it more with --timeout.");
      }
      if (finding.size() == 1 && shrank(finding)) {
        out.println(
            "If your solver relies on the real size, that may be all that this shows. The whole input: aoc generate %s %s --seed %s"
                .formatted(outcome.puzzle().year(), outcome.puzzle().day(), finding.seed()));
      }
      out.println("Repeat it with: " + repetition(outcome) + "\n");
    }
  }

  private static String explanation(Outcome outcome) {
    String other = outcome.reference().map(engine -> engine.name()).orElse("");
    String inputs = Words.groupedCount(outcome.rounds(), "inputs");
    if (outcome.status() == Status.SKIPPED) {
      return outcome.note();
    }
    String usual =
        switch (outcome.status()) {
          case DIFFERS -> "from " + other + ", in round " + outcome.rounds();
          case SMALL_ONLY ->
              "it differs from %s only below the real size, which is no failure".formatted(other);
          default -> "with " + other + " on " + inputs;
        };
    return outcome.note().isEmpty() ? usual : usual + "; " + outcome.note();
  }

  private static boolean shrank(Finding finding) {
    return finding.shrunk().duel().text().length() < finding.first().text().length();
  }

  private static String origin(Finding finding) {
    return (shrank(finding)
            ? "Shrunk from " + finding.first().size() + " to this input"
            : "On this input")
        + (finding.shrunk().finished() ? ":" : " (a larger --budget may get further):");
  }

  private String repetition(Outcome outcome) {
    PuzzleId puzzle = outcome.puzzle();
    return "aoc fuzz %s %s --part %s --engine %s%s --seed %s --rounds 1%s%s"
        .formatted(
            puzzle.year(),
            puzzle.day(),
            outcome.part().number(),
            outcome.engine().name(),
            outcome
                .reference()
                .filter(engine -> !engine.name().equals("bundled"))
                .map(engine -> " --against " + engine.name())
                .orElse(""),
            outcome.finding().orElseThrow().seed(),
            limitOptions,
            options.plugins().stream()
                .map(path -> " --plugin " + Words.forShell(path))
                .collect(joining()));
  }

  private String summary(boolean offersToKeep) {
    List<String> counts =
        new ArrayList<>(
            Arrays.stream(Status.values())
                .filter(status -> count(status) > 0)
                .map(status -> count(status) + " " + status)
                .toList());
    if (!faults.isEmpty()) {
      counts.add(Words.count(faults.size(), "faults") + " in loading or generating");
    }
    if (status() == ExitStatus.BAD_INPUT) {
      return "Nothing was compared.";
    }
    String summary =
        "%s: %s (--seed %s)."
            .formatted(
                status() == ExitStatus.OK ? "OK" : "FAILED", String.join(", ", counts), seed);
    if (!rows.isEmpty() && rows.stream().noneMatch(row -> row.outcome().engine().isYours())) {
      summary += " Only bundled engines were tested.";
    }
    return offersToKeep || differences().isEmpty()
        ? summary
        : summary + " --keep keeps a small input as an example.";
  }

  private long count(Status status) {
    return rows.stream().filter(row -> row.outcome().status() == status).count();
  }

  private Json json(Row row) {
    Outcome outcome = row.outcome();
    Json json =
        Json.object()
            .put("year", outcome.puzzle().year())
            .put("day", outcome.puzzle().day())
            .put("part", outcome.part().number())
            .put("engine", outcome.engine().name())
            .put("status", outcome.status().toString())
            .put("rounds", outcome.rounds())
            .put("input", null)
            .put("parameters", Map.of())
            .put("answers", List.of())
            .put("seed", outcome.finding().map(Finding::seed).orElse(null))
            .put("message", outcome.note().isEmpty() ? null : outcome.note());
    return row.shown().map(shown -> shown.addTo(json)).orElse(json);
  }

  private JunitReport.Case testCase(Row row) {
    Outcome outcome = row.outcome();
    return new JunitReport.Case(
        Optional.of(outcome.puzzle()),
        outcome.part() + ", " + outcome.engine().name() + ", generated inputs",
        outcome.nanos(),
        switch (outcome.status()) {
          case AGREE, SMALL_ONLY -> "";
          case DIFFERS -> "failure";
          case SKIPPED -> "skipped";
        },
        row.shown().map(ShownDuel::summary).orElse(outcome.note()),
        row.shown()
            .map(shown -> shown.input().text() + "\nRepeat it with: " + repetition(outcome))
            .orElse(""));
  }
}
