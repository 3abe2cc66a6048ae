package aoc.internal.core.run;

import static java.util.stream.Collectors.joining;

import aoc.internal.core.catalog.Engine;
import aoc.internal.core.plan.Trial;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;

/**
 * Turns the attempts at a trial into results.
 *
 * <p>A known answer judges each engine alone. Without one, the engines judge each other: any
 * difference marks them all, since a majority can be wrong, and it takes two independent engines to
 * make a pass. This is also where a spoiler ends: no result holds an answer that is to stay hidden.
 */
final class Judge {
  static final String HIDDEN =
      "its answer is hidden until you have solved this part; --reveal shows it";

  private final Trial trial;

  /** Who gave each answer. */
  private final Map<String, List<Engine>> voices = new LinkedHashMap<>();

  private Judge(Trial trial) {
    this.trial = trial;
  }

  /** The attempts are in the order of the trial's engines. */
  static List<Result> results(Trial trial, List<Attempt> attempts) {
    Judge judge = new Judge(trial);
    for (int i = 0; i < attempts.size(); i++) {
      if (attempts.get(i).kind() == Attempt.Kind.ANSWERED) {
        judge
            .voices
            .computeIfAbsent(attempts.get(i).text(), answer -> new ArrayList<>())
            .add(trial.engines().get(i));
      }
    }
    List<Result> results = new ArrayList<>();
    for (int i = 0; i < attempts.size(); i++) {
      results.add(
          judge.concealed(judge.softened(judge.result(trial.engines().get(i), attempts.get(i)))));
    }
    return results;
  }

  private Result result(Engine engine, Attempt attempt) {
    Optional<String> why = Optional.of(attempt.text());
    return switch (attempt.kind()) {
      case DECLINED, HIDDEN -> new Result(engine, attempt, Status.SKIPPED, why);
      case BAD_INPUT, CRASHED -> new Result(engine, attempt, Status.ERROR, why);
      case TIMED_OUT -> new Result(engine, attempt, Status.TIMEOUT, why);
      case ANSWERED ->
          trial.expected().isPresent()
              ? againstKnown(engine, attempt, trial.expected().get())
              : againstOthers(engine, attempt);
    };
  }

  private static Result againstKnown(Engine engine, Attempt attempt, String expected) {
    return attempt.text().equals(expected)
        ? new Result(engine, attempt, Status.PASS, Optional.empty())
        : new Result(
            engine,
            attempt,
            Status.FAIL,
            Optional.of(
                "expected "
                    + Verdict.inOneLine(expected)
                    + ", but got "
                    + Verdict.inOneLine(attempt.text())));
  }

  private Result againstOthers(Engine engine, Attempt attempt) {
    if (voices.size() > 1) {
      return new Result(engine, attempt, Status.DISAGREE, Optional.of(whoSaidWhat()));
    }
    long votes = voices.values().stream().flatMap(List::stream).filter(Engine::independent).count();
    return votes > 1
        ? new Result(engine, attempt, Status.PASS, Optional.of(votes + " engines agree"))
        : new Result(engine, attempt, Status.UNCHECKED, Optional.empty());
  }

  /**
   * "7 from a, c; 8 from b", or with a secret: "7 from a differs from the bundled solver's answer:
   * too low".
   */
  private String whoSaidWhat() {
    List<String> secrets =
        voices.entrySet().stream()
            .filter(voice -> voice.getValue().stream().anyMatch(this::isSecret))
            .map(Map.Entry::getKey)
            .toList();
    StringJoiner words = new StringJoiner("; ");
    voices.forEach(
        (answer, engines) -> {
          String names =
              engines.stream()
                  .filter(engine -> !isSecret(engine))
                  .map(Engine::name)
                  .collect(joining(", "));
          if (!names.isEmpty()) {
            words.add(
                Verdict.inOneLine(answer)
                    + " from "
                    + names
                    + (secrets.size() == 1 ? comparison(answer, secrets.get(0)) : ""));
          }
        });
    if (secrets.size() > 1) {
      words.add("the bundled engines differ among themselves");
    }
    return words.toString();
  }

  private static String comparison(String answer, String secret) {
    return answer.equals(secret)
        ? " agrees with the bundled solver"
        : " differs from the bundled solver's answer"
            + Verdict.direction(answer, secret).map(way -> ": " + way).orElse("");
  }

  private Result softened(Result result) {
    if (!result.status().isFailure()
        || result.status() == Status.DISAGREE
        || !trial.forgives(result.engine())) {
      return result;
    }
    String excuse =
        switch (trial.author()) {
          case ADVISOR -> "the example is invented, and may lack something that real inputs have";
          case GUESS ->
              "the example was guessed from the page; 'aoc example fetch --pick' corrects it";
          case USER, BUNDLED -> "the bundled solver may be the one at fault";
        };
    return new Result(
        result.engine(),
        result.attempt(),
        Status.SKIPPED,
        result.message().map(why -> "hint: " + why + " (" + excuse + ")"));
  }

  private Result concealed(Result result) {
    if (!isSecret(result.engine())
        || result.answer().isEmpty()
        || result.answer().equals(trial.expected())) {
      return result;
    }
    String why =
        trial
            .expected()
            .map(
                recorded ->
                    (result.isHint() ? "hint: " : "")
                        + "it differs from the recorded answer, "
                        + recorded)
            .orElse(HIDDEN);
    return new Result(
        result.engine(),
        new Attempt(Attempt.Kind.HIDDEN, HIDDEN, result.attempt().nanos()),
        result.status(),
        result.status() == Status.DISAGREE ? result.message() : Optional.of(why));
  }

  private boolean isSecret(Engine engine) {
    return trial.is(Trial.Term.SECRET) && !engine.origin().isUsers();
  }
}
