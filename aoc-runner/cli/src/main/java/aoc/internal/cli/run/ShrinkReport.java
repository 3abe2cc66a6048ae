package aoc.internal.cli.run;

import aoc.internal.core.catalog.Engine;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.shrink.Duel;
import aoc.internal.core.shrink.Reduction;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Phrases;
import aoc.internal.core.verdict.Trial;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;

/**
 * What {@code aoc shrink} found.
 *
 * @param whole the two engines on the whole input
 * @param finished false if the budget or Ctrl-C ended the search
 */
record ShrinkReport(Trial trial, Duel whole, Reduction reduction, boolean finished, Hiding hiding) {
  Report report(Terminal terminal) {
    Duel best = reduction.best();
    return Report.text(out -> print(out, terminal))
        .plain(out -> out.print(best.text()))
        .json(
            () ->
                Json.object()
                    .put("input", best.text())
                    .put(
                        "answers",
                        List.of(
                            json(reduction.suspect(), best.suspect()),
                            json(reduction.reference(), best.reference())))
                    .put("tries", reduction.tries())
                    .put("finished", finished));
  }

  /**
   * What an example made of the small input would expect; empty if there is none, or it must stay
   * hidden.
   */
  Optional<String> exampleAnswer() {
    return shown(reduction.reference(), reduction.best().reference())
        .filter(answer -> whole.differs());
  }

  private void print(PrintWriter out, Terminal terminal) {
    String pair = reduction.suspect().name() + " and " + reduction.reference().name();
    if (!whole.differs()) {
      out.println(pair + " agree on " + trial + ", so there is nothing to shrink.");
      return;
    }
    Duel best = reduction.best();
    out.println(
        pair
            + " differ on this input, cut from "
            + size(whole.text())
            + " in "
            + reduction.tries()
            + " tries:\n");
    out.println(best.text());
    String way =
        Phrases.direction(best.suspect().text(), best.reference().text())
            .map(each -> " (" + each + ")")
            .orElse("");
    new Table()
        .row(
            reduction.suspect().name(),
            terminal.styled("1", words(reduction.suspect(), best.suspect())) + way)
        .row(
            reduction.reference().name(),
            terminal.styled("1", words(reduction.reference(), best.reference())))
        .print(out);
    if (!finished) {
      out.println("This is the best so far; a larger --budget may get further.");
    }
  }

  private static String size(String text) {
    long lines = text.lines().count();
    return lines > 1 ? Words.count(lines, "lines") : Words.count(text.length() - 1, "characters");
  }

  private Json json(Engine engine, Attempt attempt) {
    Json json =
        Json.object()
            .put("engine", engine.name())
            .put("answer", shown(engine, attempt).orElse(null));
    return attempt.answer().isPresent() ? json : json.put("message", attempt.text());
  }

  private String words(Engine engine, Attempt attempt) {
    return attempt.answer().isEmpty()
        ? attempt.text()
        : shown(engine, attempt)
            .orElse("hidden, as it is also the answer to your input; --reveal shows it");
  }

  /** A small input can have the same answer as the whole one, which may be a secret. */
  private Optional<String> shown(Engine engine, Attempt attempt) {
    boolean suspectIsBundled = !reduction.suspect().isYours();
    return attempt
        .answer()
        .filter(
            answer ->
                !hiding.hides(trial, engine, answer)
                    || !(answer.equals(whole.reference().text())
                        || (suspectIsBundled && answer.equals(whole.suspect().text()))));
  }
}
