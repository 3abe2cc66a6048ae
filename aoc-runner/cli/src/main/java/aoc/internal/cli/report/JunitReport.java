package aoc.internal.cli.report;

import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.Xml;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The XML that CI systems read: a suite for each puzzle, and one for faults of the run as a whole.
 */
public final class JunitReport {
  public static final OutputKind FILE = OutputKind.xml("a JUnit report", "testsuite");

  /**
   * The outcome is the name of the child element: failure, error or skipped; or empty for a pass.
   */
  private record Case(
      String className, String name, long nanos, String outcome, String message, String detail) {}

  private JunitReport() {}

  /** Each fault becomes a test in error, so that the report fails whenever the command does. */
  public static String of(List<Verdict> verdicts, List<String> faults) {
    Map<String, List<Case>> suites = new LinkedHashMap<>();
    for (Verdict verdict : verdicts) {
      List<Case> suite =
          suites.computeIfAbsent(verdict.trial().puzzle().toString(), name -> new ArrayList<>());
      verdict.tested().forEach(result -> suite.add(caseOf(verdict.trial(), result)));
    }
    if (!faults.isEmpty()) {
      suites.put(
          "aoc verify",
          faults.stream()
              .map(fault -> new Case("aoc.verify", fault, 0, "error", fault, ""))
              .toList());
    }
    Xml root = new Xml("testsuites");
    count(root, "aoc verify", suites.values().stream().flatMap(List::stream).toList());
    suites.forEach(
        (name, cases) -> {
          Xml suite = root.add("testsuite");
          count(suite, name, cases);
          // Jenkins's xUnit schema allows this on a suite, but not on the root.
          suite.set("skipped", countOf("skipped", cases));
          cases.forEach(test -> write(suite, test));
        });
    return root.toString();
  }

  private static Case caseOf(Trial trial, Result result) {
    String outcome =
        switch (result.counts() ? result.status() : Status.NOTE) {
          case PASS -> "";
          case FAIL, DISAGREE -> "failure";
          case ERROR, TIMEOUT -> "error";
          case UNCHECKED, SKIPPED, NOTE -> "skipped";
        };
    return new Case(
        String.format(Locale.ROOT, "aoc.y%d.day%02d", trial.puzzle().year(), trial.puzzle().day()),
        trial.part() + ", " + result.engine().name() + ", " + trial.source() + " " + trial.name(),
        result.attempt().nanos(),
        outcome,
        result.message().orElse("nothing to check the answer against"),
        result.attempt().trace());
  }

  private static void count(Xml element, String name, List<Case> cases) {
    element.set("name", name).set("tests", cases.size());
    element.set("failures", countOf("failure", cases)).set("errors", countOf("error", cases));
    element.set("time", seconds(cases.stream().mapToLong(Case::nanos).sum()));
  }

  private static long countOf(String outcome, List<Case> cases) {
    return cases.stream().filter(test -> test.outcome().equals(outcome)).count();
  }

  private static void write(Xml suite, Case test) {
    Xml element = suite.add("testcase").set("classname", test.className());
    element.set("name", test.name()).set("time", seconds(test.nanos()));
    if (!test.outcome().isEmpty()) {
      // Some CI systems show the text and ignore the attribute.
      String text = (test.message() + "\n" + test.detail()).strip();
      element.add(test.outcome()).set("message", test.message()).append(text);
    }
  }

  private static String seconds(long nanos) {
    return BigDecimal.valueOf(nanos / 1_000_000, 3).toPlainString();
  }
}
