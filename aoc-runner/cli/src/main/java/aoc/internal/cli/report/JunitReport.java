package aoc.internal.cli.report;

import aoc.api.PuzzleId;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.Xml;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The XML that CI systems read: a suite for each puzzle, and one for faults of the run as a whole.
 */
public final class JunitReport {
  public static final OutputKind FILE = OutputKind.xml("a JUnit report", "testsuite");

  /**
   * One test.
   *
   * @param puzzle empty for a fault of the run as a whole
   * @param outcome the name of the child element: failure, error or skipped; or empty for a pass
   */
  public record Case(
      Optional<PuzzleId> puzzle,
      String name,
      long nanos,
      String outcome,
      String message,
      String detail) {}

  private JunitReport() {}

  /** However a command ends, an earlier report in its file must not be taken for its own. */
  public static void begin(@Nullable Path file, String command) throws IOException {
    if (file != null && Files.isRegularFile(file) && Files.size(file) > 0) {
      FILE.write(file, of(command, List.of(), List.of("aoc " + command + " did not finish")));
    }
  }

  /** A test for each engine under test on each trial. */
  public static List<Case> casesOf(List<Verdict> verdicts) {
    return verdicts.stream()
        .flatMap(
            verdict -> verdict.tested().stream().map(result -> caseOf(verdict.trial(), result)))
        .toList();
  }

  /** Each fault becomes a test in error, so that the report fails whenever the command does. */
  public static String of(String command, List<Case> tests, List<String> faults) {
    List<Case> all = new ArrayList<>(tests);
    faults.forEach(fault -> all.add(new Case(Optional.empty(), fault, 0, "error", fault, "")));
    Map<String, List<Case>> suites = new LinkedHashMap<>();
    for (Case test : all) {
      String suite = test.puzzle().map(PuzzleId::toString).orElse("aoc " + command);
      suites.computeIfAbsent(suite, name -> new ArrayList<>()).add(test);
    }
    Xml root = new Xml("testsuites");
    count(root, "aoc " + command, all);
    suites.forEach(
        (name, cases) -> {
          Xml suite = root.add("testsuite");
          count(suite, name, cases);
          // Jenkins's xUnit schema allows this on a suite, but not on the root.
          suite.set("skipped", countOf("skipped", cases));
          cases.forEach(test -> write(suite, test, command));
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
        Optional.of(trial.puzzle()),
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

  private static void write(Xml suite, Case test, String command) {
    String className =
        test.puzzle()
            .map(each -> String.format(Locale.ROOT, "aoc.y%d.day%02d", each.year(), each.day()))
            .orElse("aoc." + command);
    Xml element = suite.add("testcase").set("classname", className);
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
