package aoc.internal.core.run;

import aoc.api.ExitStatus;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.run.Attempt.Kind;
import aoc.internal.store.Store;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * All the results of one trial.
 *
 * @param doubts the answers that changed when they were asked for again, in words
 */
public record Verdict(Trial trial, List<Result> results, List<String> doubts) {
  /** Judges the attempts, which are in the order of the trial's engines. */
  public static Verdict judge(Trial trial, List<Attempt> attempts) {
    return new Verdict(trial, Judge.results(trial, attempts), List.of());
  }

  /** The one answer that all who answered gave, if there is one. */
  public Optional<String> commonAnswer() {
    List<String> answers =
        counted().flatMap(result -> result.answer().stream()).distinct().toList();
    return answers.size() == 1 && !hasDisagreement()
        ? Optional.of(answers.get(0))
        : Optional.empty();
  }

  /** The answer of the first engine that gave one. */
  public Optional<String> firstAnswer() {
    return counted().flatMap(result -> result.answer().stream()).findFirst();
  }

  /** The number of independent engines that answered. */
  public long votes() {
    return counted()
        .filter(
            result ->
                (result.answer().isPresent() || result.isHidden()) && result.engine().independent())
        .count();
  }

  /** An answer for use in a sentence. Reports show a picture apart. */
  static String inOneLine(String answer) {
    return answer.contains("\n") ? "a picture" : answer;
  }

  public boolean hasFailure() {
    return results.stream().anyMatch(result -> result.status().isFailure());
  }

  /**
   * What is wrong with the input, if it is the user's own and every engine that tried refused it.
   */
  public Optional<String> badInput() {
    List<Attempt> tried =
        counted().map(Result::attempt).filter(attempt -> attempt.kind() != Kind.DECLINED).toList();
    boolean refused =
        !tried.isEmpty() && tried.stream().allMatch(attempt -> attempt.kind() == Kind.BAD_INPUT);
    return refused && trial.expected().isEmpty()
        ? Optional.of(tried.get(0).text())
        : Optional.empty();
  }

  /** The exit status that these verdicts call for. */
  public static ExitStatus exitStatus(List<Verdict> verdicts) {
    if (verdicts.stream()
        .anyMatch(verdict -> verdict.hasFailure() && verdict.badInput().isEmpty())) {
      return ExitStatus.FAILED;
    }
    return verdicts.stream().anyMatch(Verdict::hasFailure) ? ExitStatus.BAD_INPUT : ExitStatus.OK;
  }

  /** "too high" or "too low", if an answer and the right one are different integers. */
  public static Optional<String> direction(String answer, String right) {
    if (!answer.matches("-?\\d{1,999}") || !right.matches("-?\\d{1,999}")) {
      return Optional.empty();
    }
    int order = new BigInteger(answer).compareTo(new BigInteger(right));
    return order == 0 ? Optional.empty() : Optional.of(order > 0 ? "too high" : "too low");
  }

  /** How to find out why the engines differ. */
  public String shrinkAdvice() {
    return "'aoc shrink "
        + trial.puzzle().year()
        + " "
        + trial.puzzle().day()
        + " --part "
        + trial.part().number()
        + (trial.source() == Trial.Source.FILE
            ? " --input " + trial.name()
            : trial.name().equals(Store.DEFAULT_PROFILE) ? "" : " --profile " + trial.name())
        + "' finds a small input that shows why";
  }

  public boolean hasDisagreement() {
    return results.stream().anyMatch(result -> result.status() == Status.DISAGREE);
  }

  private Stream<Result> counted() {
    return results.stream().filter(result -> !result.isHint());
  }
}
