package aoc.internal.cli.report;

import aoc.internal.core.catalog.Engine;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** For each puzzle, its engines against its inputs, with the longer side running down the page. */
final class MatrixReport implements RunReport {
  private static final int LONGEST_ANSWER = 24;

  private final Terminal terminal;
  private final List<Verdict> puzzleSoFar = new ArrayList<>();

  MatrixReport(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public void add(Verdict verdict) {
    if (!puzzleSoFar.isEmpty()
        && !puzzleSoFar.get(0).trial().puzzle().equals(verdict.trial().puzzle())) {
      printPuzzle();
    }
    puzzleSoFar.add(verdict);
  }

  @Override
  public void finish(List<Verdict> verdicts) {
    if (!puzzleSoFar.isEmpty()) {
      printPuzzle();
    }
    verdicts.forEach(verdict -> Wording.printFootnotes(verdict, terminal.out()));
  }

  private String cell(Verdict verdict, String engine) {
    return verdict.results().stream()
        .filter(result -> result.engine().name().equals(engine))
        .map(result -> Wording.status(verdict.trial(), result, terminal))
        .findFirst()
        .orElse("");
  }

  private void printPuzzle() {
    Trial first = puzzleSoFar.get(0).trial();
    List<String> engines =
        puzzleSoFar.stream()
            .flatMap(verdict -> verdict.trial().everyone().stream())
            .map(Engine::name)
            .distinct()
            .toList();
    List<List<String>> matrix = new ArrayList<>();
    matrix.add(
        Stream.concat(
                Stream.of(terminal.styled("1", first.puzzle().toString()), "answer"),
                engines.stream())
            .toList());
    for (Verdict verdict : puzzleSoFar) {
      Trial trial = verdict.trial();
      String answer =
          trial
              .evidence()
              .shown()
              .or(() -> verdict.first().answer().filter(each -> verdict.votes() > 0))
              .filter(text -> !text.contains("\n"))
              .orElse("?");
      matrix.add(
          Stream.concat(
                  Stream.of(
                      trial.label() + " " + trial.part(),
                      answer.length() > LONGEST_ANSWER
                          ? answer.substring(0, LONGEST_ANSWER - 3) + "..."
                          : answer),
                  engines.stream().map(engine -> cell(verdict, engine)))
              .toList());
    }
    Table table = new Table();
    if (engines.size() > Math.max(4, puzzleSoFar.size())) {
      for (int column = 0; column < matrix.get(0).size(); column++) {
        int index = column;
        table.row(matrix.stream().map(row -> row.get(index)).toList());
      }
    } else {
      matrix.forEach(table::row);
    }
    table.print(terminal.out());
    terminal.out().println();
    puzzleSoFar.clear();
  }
}
