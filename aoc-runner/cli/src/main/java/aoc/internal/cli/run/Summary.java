package aoc.internal.cli.run;

import static java.util.stream.Collectors.joining;

import aoc.api.ExitStatus;
import aoc.internal.cli.report.Wording;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.run.Result;
import aoc.internal.core.run.Status;
import aoc.internal.core.run.Verdict;
import aoc.internal.kit.Words;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The last lines of {@code verify}, and its exit status. */
record Summary(
    List<Verdict> verdicts,
    List<Problem> problems,
    List<String> uncheckedAnswers,
    List<String> damage,
    boolean strict) {
  private static final int MOST_NAMED = 5;

  /** What fails the run although no result has failed. */
  List<String> faults() {
    List<String> faults = new ArrayList<>(damage);
    problems.forEach(problem -> faults.add(problem.toString()));
    if (strict && !uncheckedAnswers.isEmpty()) {
      faults.add(uncheckedNote());
    }
    if (results()
        .noneMatch(result -> result.status() == Status.PASS || result.status().isFailure())) {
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
    if (!strict && !uncheckedAnswers.isEmpty()) {
      out.println(uncheckedNote());
    }
    faults().forEach(out::println);
    String tally = Wording.tally(verdicts);
    out.println(
        (status() == ExitStatus.OK ? "OK: " : "FAILED: ")
            + (tally.isEmpty() ? "no results" : tally));
  }

  private String uncheckedNote() {
    return Words.count(uncheckedAnswers.size(), "known answers")
        + " checked by no engine: "
        + uncheckedAnswers.stream().limit(MOST_NAMED).collect(joining(", "))
        + (uncheckedAnswers.size() > MOST_NAMED ? ", ..." : "");
  }

  private Stream<Result> results() {
    return verdicts.stream().flatMap(verdict -> verdict.results().stream());
  }
}
