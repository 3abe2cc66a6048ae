package aoc.internal.core.verdict;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Decides whether an answer may be stored or sent. A wrong one in the store misjudges every later
 * run, and one that is sent costs a lock-out, so {@code record} and {@code submit} both ask here.
 *
 * @param trial the real input that the answer is for
 * @param examples the examples of the same part
 * @param partOne the known answer to part 1, if this is part 2
 */
public record Gate(Trial trial, List<Trial> examples, Optional<String> partOne) {
  /**
   * Why the default engine's answer must not go through; empty if it may.
   *
   * @param verdicts those on the examples and on the real input
   * @param again that engine's second attempt at the real input
   */
  public Optional<String> objection(List<Verdict> verdicts, Attempt again) {
    Verdict real = real(verdicts);
    String answer = real.first().answer().orElseThrow();
    return factsFirst(
        answer,
        () ->
            disagreement(real)
                .or(
                    () ->
                        verdicts.stream()
                            .flatMap(each -> failures(each, true).stream())
                            .findFirst())
                .or(() -> change(real.first(), again))
                // Two engines that agree outweigh a coincidence.
                .or(() -> real.votes() > 1 ? Optional.empty() : coincidence(answer)));
  }

  /** Why an answer that the user typed must not go through; empty if it may. */
  public Optional<String> objection(String answer) {
    return factsFirst(answer, () -> coincidence(answer));
  }

  /** A fact that rules an answer in or out settles it. Only the others are open to doubts. */
  private Optional<String> factsFirst(String answer, Supplier<Optional<String>> doubts) {
    Optional<String> contradiction = trial.evidence().contradiction(answer);
    return contradiction.isPresent() || trial.evidence().fact().isPresent()
        ? contradiction
        : AnswerShape.fault(answer).or(doubts);
  }

  /** The one verdict on a real input, among those of a part. */
  public static Verdict real(List<Verdict> verdicts) {
    return verdicts.stream().filter(each -> !each.trial().isExample()).findFirst().orElseThrow();
  }

  /** The misses that stop nothing: of a recorded answer, and of invented or guessed examples. */
  public static List<String> misses(List<Verdict> verdicts) {
    return verdicts.stream().flatMap(each -> failures(each, false).stream()).toList();
  }

  /** Why the input is probably damaged. {@code record} stops at that, but the site can judge. */
  public static Optional<String> refusal(Verdict real) {
    return real.opinions().stream()
        .filter(opinion -> opinion.attempt().kind() == Attempt.Kind.BAD_INPUT)
        .flatMap(opinion -> opinion.message().stream())
        .findFirst();
  }

  private Optional<String> disagreement(Verdict real) {
    return real.first()
        .message()
        .filter(message -> real.votes() == 0)
        .map(message -> "the engines disagree (" + message + "); " + trial.shrinkAdvice());
  }

  /** What went wrong for the engines under test: either what stops an answer, or all the rest. */
  private static List<String> failures(Verdict verdict, boolean stopping) {
    Evidence evidence = verdict.trial().evidence();
    List<String> failures = new ArrayList<>();
    for (Result result : verdict.tested()) {
      boolean stops =
          !evidence.isUnsure()
              && result.answer().map(each -> evidence.contradiction(each).isPresent()).orElse(true);
      if ((result.status().isFailure() || result.status() == Status.NOTE) && stops == stopping) {
        String what = (stopping ? " fails " : " misses ") + verdict.trial().label();
        failures.add(
            result.engine().name()
                + (verdict.trial().isExample() ? what : "")
                + ": "
                + result.message().orElse(""));
      }
    }
    return failures;
  }

  private static Optional<String> change(Result first, Attempt again) {
    if (again.answer().equals(first.answer())) {
      return Optional.empty();
    }
    return Optional.of(
        "%s gave %s, and %s when it ran again"
            .formatted(
                first.engine().name(),
                first.attempt().text(),
                again.answer().map(Phrases::inOneLine).orElse("no answer (" + again.text() + ")")));
  }

  private Optional<String> coincidence(String answer) {
    if (answer.equals("0") || answer.equals("-1")) {
      return Optional.of(
          answer + " is what an unfinished solver gives, and no other engine gave it");
    }
    if (partOne.equals(Optional.of(answer))) {
      return Optional.of(answer + " is the answer to part 1");
    }
    return examples.stream()
        .filter(example -> example.evidence().fact().equals(Optional.of(answer)))
        .filter(example -> !example.input().text().equals(trial.input().text()))
        .findFirst()
        .map(example -> answer + " is the answer to " + example.label());
  }
}
