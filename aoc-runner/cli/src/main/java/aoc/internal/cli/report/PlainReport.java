package aoc.internal.cli.report;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Verdict;

/** Only the answers, one to a line. Why one is missing or wrong goes to standard error. */
record PlainReport(Terminal terminal) implements RunReport {
  @Override
  public void add(Verdict verdict) {
    verdict.tested().forEach(result -> result.answer().ifPresent(terminal.out()::println));
    Wording.explanations(verdict)
        .forEach(line -> terminal.note("aoc: " + verdict.trial() + ": " + line));
  }
}
