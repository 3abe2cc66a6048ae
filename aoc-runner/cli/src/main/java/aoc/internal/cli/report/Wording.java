package aoc.internal.cli.report;

import static java.util.stream.Collectors.joining;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.verdict.Evidence;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Times;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The words and colours that the reports share. */
public final class Wording {
  private static final int LONGEST_SHOWN = 2000;

  private Wording() {}

  /** An answer, cut short if it would flood the screen. */
  public static String shortened(String answer) {
    return answer.length() > LONGEST_SHOWN ? answer.substring(0, LONGEST_SHOWN) + "..." : answer;
  }

  /** "3 pass, 1 fail" of the engines under test, or nothing. What decides nothing is a note. */
  public static String tally(List<Verdict> verdicts) {
    return verdicts.stream()
        .flatMap(verdict -> verdict.tested().stream())
        .map(result -> result.counts() ? result.status() : Status.NOTE)
        .collect(Collectors.groupingBy(status -> status, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(joining(", "));
  }

  /** The results that deserve a row. An opinion does only if it shows another answer. */
  static List<Result> rows(Verdict verdict) {
    List<Result> rows = new ArrayList<>(verdict.tested());
    for (Result opinion : verdict.opinions()) {
      if (opinion.answer().isPresent() && !opinion.answer().equals(verdict.first().answer())) {
        rows.add(opinion);
      }
    }
    return rows;
  }

  static boolean isWorthTelling(Result result) {
    return result.status().isFailure() || result.status() == Status.NOTE;
  }

  /** The status. Capitals mark what fails the command. */
  static String status(Trial trial, Result result, Terminal terminal) {
    if (result.fails()) {
      return terminal.styled("1;31", result.status().name());
    }
    Evidence evidence = trial.evidence();
    boolean recorded = evidence.basis() == Evidence.Basis.RECORDED;
    if (result.status() == Status.PASS) {
      return terminal.styled("32", recorded || evidence.expected().isEmpty() ? "agrees" : "pass");
    }
    boolean unchanged = recorded && result.status() == Status.UNCHECKED;
    return terminal.styled("33", unchanged ? "unchanged" : result.status().toString());
  }

  /** The answer in one line; a picture is shown apart. */
  static String answer(Result result) {
    return result
        .answer()
        .map(answer -> answer.contains("\n") ? "(picture)" : shortened(answer))
        .orElse(result.isHidden() ? "(hidden)" : "-");
  }

  static String time(Result result) {
    return result.status() == Status.SKIPPED ? "" : Times.format((double) result.attempt().nanos());
  }

  /**
   * Why results are not passes, one line to a cause. A refused input is reported by the command.
   */
  static List<String> explanations(Verdict verdict) {
    Map<String, List<String>> engines = new LinkedHashMap<>();
    for (int i = 0; i < verdict.results().size() && verdict.badInput().isEmpty(); i++) {
      Result result = verdict.results().get(i);
      // Of an opinion, only its own trouble is news.
      boolean told =
          i < verdict.tested().size()
              ? result.status() != Status.PASS && result.status() != Status.UNCHECKED
              : result.status().isFailure() && result.status() != Status.DISAGREE;
      if (told) {
        engines
            .computeIfAbsent(result.message().orElse(""), message -> new ArrayList<>())
            .add(result.engine().name());
      }
    }
    return engines.entrySet().stream()
        .map(cause -> String.join(", ", cause.getValue()) + ": " + cause.getKey())
        .toList();
  }

  /** The answers that are pictures with a letter which the fonts lack. */
  static List<String> pictures(Verdict verdict) {
    return verdict.results().stream()
        .flatMap(result -> result.answer().stream())
        .filter(answer -> answer.contains("\n"))
        .distinct()
        .toList();
  }

  /** Prints what a table had no room for. */
  static void printFootnotes(Verdict verdict, PrintWriter out) {
    explanations(verdict).forEach(line -> out.println(verdict.trial() + ": " + line));
    pictures(verdict).forEach(picture -> out.println(verdict.trial() + ":\n" + picture));
  }
}
