package aoc.internal.cli.report;

import aoc.api.PuzzleId;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Times;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Many puzzles at a glance. Only one that failed gets its matrix. */
record CalendarReport(Terminal terminal) implements RunReport {
  @Override
  public void finish(List<Verdict> verdicts) {
    Map<PuzzleId, List<Verdict>> byPuzzle =
        verdicts.stream().collect(Collectors.groupingBy(verdict -> verdict.trial().puzzle()));
    List<Verdict> failed =
        verdicts.stream()
            .filter(
                verdict ->
                    byPuzzle.getOrDefault(verdict.trial().puzzle(), List.of()).stream()
                        .anyMatch(Verdict::hasFailure))
            .toList();
    MatrixReport details = new MatrixReport(terminal);
    failed.forEach(details::add);
    details.finish(
        verdicts.stream()
            .filter(verdict -> verdict.results().stream().anyMatch(Wording::isWorthTelling))
            .toList());
    Calendar.of(
            byPuzzle.keySet(),
            puzzle -> mark(byPuzzle.getOrDefault(puzzle, List.of())),
            year ->
                tally(
                    verdicts.stream()
                        .filter(verdict -> verdict.trial().puzzle().year() == year)
                        .toList()))
        .alignRight(2)
        .print(terminal.out());
    terminal
        .out()
        .println(
            "* checked, ? unchecked, e only examples, - skipped, X failed. Total "
                + tally(verdicts).get(0)
                + ". Name a year and day for its details.");
  }

  private String mark(List<Verdict> day) {
    List<Verdict> real = day.stream().filter(verdict -> !verdict.trial().isExample()).toList();
    if (day.stream().anyMatch(Verdict::hasFailure)) {
      return terminal.styled("1;31", "X");
    }
    if (real.isEmpty()) {
      return day.isEmpty() ? "." : "e";
    }
    if (real.stream().allMatch(verdict -> has(verdict, Status.PASS))) {
      return terminal.styled("32", "*");
    }
    return terminal.styled(
        "33", real.stream().anyMatch(verdict -> has(verdict, Status.UNCHECKED)) ? "?" : "-");
  }

  private static boolean has(Verdict verdict, Status status) {
    return verdict.tested().stream().anyMatch(result -> result.status() == status);
  }

  private static List<String> tally(List<Verdict> verdicts) {
    long nanos =
        verdicts.stream()
            .flatMap(verdict -> verdict.tested().stream())
            .mapToLong(result -> result.attempt().nanos())
            .sum();
    return List.of(Times.format((double) nanos), Wording.tally(verdicts));
  }
}
