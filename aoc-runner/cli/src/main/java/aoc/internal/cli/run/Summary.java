package aoc.internal.cli.run;

import static java.util.stream.Collectors.joining;

import aoc.api.ExitStatus;
import aoc.internal.cli.report.Wording;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.verdict.Coverage;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.kit.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * The last lines of {@code verify}, and its exit status.
 *
 * @param yours your engines that were to be tested
 * @param noneOfYours whether you have engines, but the scope holds none of them
 * @param knownAnswers the trials that have a known answer, such as "2020 day 1 part 2 (default)"
 * @param damage why files of the store could not be read
 */
record Summary(
    List<Verdict> verdicts,
    List<Engine> yours,
    boolean noneOfYours,
    List<String> knownAnswers,
    List<Problem> problems,
    List<String> damage,
    boolean strict) {
  private static final int MOST_NAMED_ANSWERS = 5;

  /** What fails the run although no result has failed. */
  List<String> faults() {
    List<String> faults = new ArrayList<>(damage);
    problems.forEach(problem -> faults.add(problem.toString()));
    if (noneOfYours) {
      faults.add("none of your engines is for these puzzles; --engine all checks the bundled ones");
    }
    if (strict) {
      faults.addAll(gaps());
    }
    if (new Coverage(verdicts, yours).isEmpty()) {
      faults.add(
          "nothing was checked: that takes an example, a known answer, or two engines and an input");
    }
    return faults;
  }

  ExitStatus status() {
    if (!damage.isEmpty()) {
      return ExitStatus.TROUBLE;
    }
    return faults().isEmpty() ? Verdict.exitStatus(verdicts) : ExitStatus.FAILED;
  }

  void print(PrintWriter out) {
    if (!strict) {
      gaps().forEach(out::println);
    }
    faults().forEach(out::println);
    if (yours.isEmpty() && !verdicts.isEmpty()) {
      out.println("Only bundled engines were checked.");
    }
    String tally = Wording.tally(verdicts);
    out.println(
        (status() == ExitStatus.OK ? "OK: " : "FAILED: ")
            + (tally.isEmpty() ? "no results" : tally));
  }

  /** What went unchecked. */
  private List<String> gaps() {
    Coverage coverage = new Coverage(verdicts, yours);
    List<String> gaps = new ArrayList<>();

    List<String> unchecked = coverage.unchecked();
    if (!unchecked.isEmpty()) {
      gaps.add("nothing checked your " + String.join(", ", unchecked));
    }
    List<String> onExamples = coverage.onlyOnExamples();
    if (!onExamples.isEmpty()) {
      gaps.add("no real input checked your " + String.join(", ", onExamples));
    }
    List<String> answers = knownAnswers.stream().filter(each -> !coverage.includes(each)).toList();
    if (!answers.isEmpty()) {
      gaps.add(
          Words.count(answers.size(), "known answers")
              + " checked by no engine: "
              + answers.stream().limit(MOST_NAMED_ANSWERS).collect(joining(", "))
              + (answers.size() > MOST_NAMED_ANSWERS ? ", ..." : ""));
    }
    return gaps;
  }
}
