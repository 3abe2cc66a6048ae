package aoc.internal.core.verdict;

import aoc.api.ExitStatus;
import aoc.internal.core.verdict.Attempt.Kind;
import java.util.List;
import java.util.Optional;

/**
 * All the results of one trial, in the order of {@link Trial#everyone}.
 *
 * @param votes how many independent engines gave the one answer that no fact rules out; 0 if there
 *     is no such answer, or more than one
 */
public record Verdict(Trial trial, List<Result> results, int votes) {
  /** The default engine's result. */
  public Result first() {
    return results.get(0);
  }

  /** The results of the engines under test. */
  public List<Result> tested() {
    return results.subList(0, trial.engines().size());
  }

  public List<Result> opinions() {
    return results.subList(trial.engines().size(), results.size());
  }

  public boolean hasFailure() {
    return results.stream().anyMatch(Result::fails);
  }

  /**
   * What is wrong with the input, if it has no known answer and every engine that tried refused it.
   */
  public Optional<String> badInput() {
    List<Attempt> tried =
        results.stream().map(Result::attempt).filter(each -> each.kind() != Kind.DECLINED).toList();
    boolean refused =
        hasFailure() && tried.stream().allMatch(each -> each.kind() == Kind.BAD_INPUT);
    return refused && trial.evidence().expected().isEmpty()
        ? Optional.of(tried.get(0).text())
        : Optional.empty();
  }

  /** The exit status that these verdicts call for. */
  public static ExitStatus exitStatus(List<Verdict> verdicts) {
    ExitStatus status = ExitStatus.OK;
    for (Verdict verdict : verdicts) {
      if (verdict.badInput().isPresent()) {
        status = ExitStatus.BAD_INPUT;
      } else if (verdict.hasFailure()) {
        return ExitStatus.FAILED;
      }
    }
    return status;
  }
}
