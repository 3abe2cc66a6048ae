package aoc.internal.cli.report;

import static java.util.stream.Collectors.joining;

import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.run.Result;
import aoc.internal.core.run.Status;
import aoc.internal.core.run.Verdict;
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

  /** "3 pass, 1 fail", or nothing. */
  public static String tally(List<Verdict> verdicts) {
    return verdicts.stream()
        .flatMap(verdict -> verdict.results().stream())
        .collect(Collectors.groupingBy(Result::status, TreeMap::new, Collectors.counting()))
        .entrySet()
        .stream()
        .map(count -> count.getValue() + " " + count.getKey())
        .collect(joining(", "));
  }

  /**
   * The results that deserve a row: a second opinion that stays hidden shows only in the first
   * one's status.
   */
  static List<Result> rows(Verdict verdict) {
    return verdict.trial().hasHiddenOpinion() ? verdict.results().subList(0, 1) : verdict.results();
  }

  /** The status, with a pass by agreement told apart from one against a known answer. */
  static String status(Trial trial, Result result, Terminal terminal) {
    boolean secret = trial.is(Trial.Term.SECRET);
    if (result.isHint() || (secret && result.status() == Status.DISAGREE)) {
      return result.isHint() ? terminal.styled("33", "hint") : terminal.styled("1;31", "differs");
    }
    return switch (result.status()) {
      case PASS ->
          terminal.styled(
              "32", trial.expected().isPresent() ? "pass" : secret ? "agrees" : "agree");
      case UNCHECKED, SKIPPED -> terminal.styled("33", result.status().toString());
      default -> terminal.styled("1;31", result.status().name());
    };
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
    for (Result result : verdict.results()) {
      if (result.status() == Status.DISAGREE) {
        engines.put(
            (verdict.trial().is(Trial.Term.SECRET) ? "" : "the engines disagree: ")
                + result.message().orElseThrow(),
            List.of());
      } else if (result.status() != Status.PASS
          && result.status() != Status.UNCHECKED
          && result.message().isPresent()
          && verdict.badInput().isEmpty()) {
        engines
            .computeIfAbsent(result.message().get(), message -> new ArrayList<>())
            .add(result.engine().name());
      }
    }
    return engines.entrySet().stream()
        .map(
            cause ->
                (cause.getValue().isEmpty() ? "" : String.join(", ", cause.getValue()) + ": ")
                    + cause.getKey())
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
