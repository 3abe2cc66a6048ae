package aoc.internal.core.run;

import static java.util.stream.Collectors.joining;

import aoc.api.ExitStatus;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.run.Attempt.Kind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * All the results of one trial.
 *
 * <p>A known answer judges each engine alone. Without one, the engines judge each other: any
 * difference marks them all, since a majority can be wrong, and it takes two independent engines to
 * make a pass.
 *
 * @param doubts the answers that changed when they were asked for again, in words
 */
public record Verdict(Trial trial, List<Result> results, List<String> doubts) {
  /** Judges the attempts, which are in the order of the trial's engines. */
  public static Verdict judge(Trial trial, List<Attempt> attempts) {
    Map<String, List<String>> voices = new LinkedHashMap<>();
    int votes = 0;
    for (int i = 0; i < attempts.size(); i++) {
      if (attempts.get(i).kind() == Kind.ANSWERED) {
        voices
            .computeIfAbsent(attempts.get(i).text(), answer -> new ArrayList<>())
            .add(trial.engines().get(i).name());
        votes += trial.engines().get(i).independent() ? 1 : 0;
      }
    }
    List<Result> results = new ArrayList<>();
    for (int i = 0; i < attempts.size(); i++) {
      Engine engine = trial.engines().get(i);
      Attempt attempt = attempts.get(i);
      Optional<String> why = Optional.of(attempt.text());
      results.add(
          switch (attempt.kind()) {
            case DECLINED -> new Result(engine, attempt, Status.SKIPPED, why);
            case BAD_INPUT, CRASHED -> new Result(engine, attempt, Status.ERROR, why);
            case TIMED_OUT -> new Result(engine, attempt, Status.TIMEOUT, why);
            case ANSWERED ->
                trial.expected().isPresent()
                    ? againstKnown(engine, attempt, trial.expected().get())
                    : againstOthers(engine, attempt, voices, votes);
          });
    }
    return new Verdict(trial, results, List.of());
  }

  /** The one answer that all who answered gave, if there is one. */
  public Optional<String> commonAnswer() {
    List<String> answers =
        results.stream().flatMap(result -> result.answer().stream()).distinct().toList();
    return answers.size() == 1 ? Optional.of(answers.get(0)) : Optional.empty();
  }

  /** The answer of the first engine that gave one. */
  public Optional<String> firstAnswer() {
    return results.stream().flatMap(result -> result.answer().stream()).findFirst();
  }

  /** The number of independent engines that answered. */
  public long votes() {
    return results.stream()
        .filter(result -> result.answer().isPresent() && result.engine().independent())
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
        results.stream()
            .map(Result::attempt)
            .filter(attempt -> attempt.kind() != Kind.DECLINED)
            .toList();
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

  private static Result againstKnown(Engine engine, Attempt attempt, String expected) {
    return attempt.text().equals(expected)
        ? new Result(engine, attempt, Status.PASS, Optional.empty())
        : new Result(
            engine,
            attempt,
            Status.FAIL,
            Optional.of(
                "expected " + inOneLine(expected) + ", but got " + inOneLine(attempt.text())));
  }

  private static Result againstOthers(
      Engine engine, Attempt attempt, Map<String, List<String>> voices, int votes) {
    if (voices.size() > 1) {
      String whoSaidWhat =
          voices.entrySet().stream()
              .map(
                  voice ->
                      inOneLine(voice.getKey()) + " from " + String.join(", ", voice.getValue()))
              .collect(joining("; "));
      return new Result(engine, attempt, Status.DISAGREE, Optional.of(whoSaidWhat));
    }
    return votes > 1
        ? new Result(engine, attempt, Status.PASS, Optional.of(votes + " engines agree"))
        : new Result(engine, attempt, Status.UNCHECKED, Optional.empty());
  }
}
