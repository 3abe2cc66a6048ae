package aoc.internal.core.verdict;

import aoc.internal.core.catalog.Engine;
import aoc.internal.core.verdict.Evidence.Basis;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Turns the attempts at a trial into a verdict.
 *
 * <p>Facts come first, and judge each engine alone. Where no fact gives the answer, the engines
 * judge each other: any difference marks them all, since a majority can be wrong, and it takes two
 * independent engines to make a pass.
 */
public final class Judge {
  /** An answer that no fact rules out. */
  private record Voice(Engine engine, String answer) {}

  private record Ruling(Status status, Optional<String> message) {
    Ruling(Status status, String message) {
      this(status, Optional.of(message));
    }
  }

  private final Trial trial;
  private final Evidence evidence;
  private final List<Verdict> earlier;
  private final List<Voice> voices = new ArrayList<>();

  private Judge(Trial trial, List<Verdict> earlier) {
    this.trial = trial;
    this.evidence = trial.evidence();
    this.earlier = earlier;
  }

  /**
   * Judges one trial.
   *
   * @param attempts one for each of {@link Trial#everyone}
   * @param earlier the verdicts so far; an invented example looks in them for the real inputs
   */
  public static Verdict judge(Trial trial, List<Attempt> attempts, List<Verdict> earlier) {
    Judge judge = new Judge(trial, earlier);
    List<Engine> everyone = trial.everyone();
    for (int i = 0; i < everyone.size(); i++) {
      Optional<String> answer = attempts.get(i).answer();
      if (answer.isPresent() && judge.evidence.contradiction(answer.get()).isEmpty()) {
        judge.voices.add(new Voice(everyone.get(i), answer.get()));
      }
    }
    List<Result> results = new ArrayList<>();
    for (int i = 0; i < everyone.size(); i++) {
      results.add(judge.result(everyone.get(i), attempts.get(i), i < trial.engines().size()));
    }
    return new Verdict(trial, results, judge.votes());
  }

  private Result result(Engine engine, Attempt attempt, boolean underTest) {
    Ruling ruling =
        switch (attempt.kind()) {
          case ANSWERED -> ofAnswer(attempt.text());
          case DECLINED, HIDDEN, WITHHELD -> new Ruling(Status.SKIPPED, attempt.text());
          case BAD_INPUT -> new Ruling(Status.ERROR, refusal(attempt.text(), underTest));
          case CRASHED -> new Ruling(Status.ERROR, attempt.text());
          case TIMED_OUT -> new Ruling(Status.TIMEOUT, attempt.text());
        };
    Optional<String> excuse = ruling.status().isFailure() ? excuse(engine) : Optional.empty();
    if (excuse.isEmpty()) {
      boolean invented =
          ruling.status().isFailure() && evidence.basis() == Basis.INVENTED && engine.isYours();
      String remark =
          invented
              ? " (the example is invented; where a real input passes, this is only a note)"
              : "";
      return new Result(
          engine, attempt, ruling.status(), underTest, ruling.message().map(why -> why + remark));
    }
    // A crash is shown as a crash, on any input.
    boolean broke = attempt.kind() == Attempt.Kind.CRASHED || ruling.status() == Status.TIMEOUT;
    return new Result(
        engine,
        attempt,
        broke ? ruling.status() : Status.NOTE,
        /* counts= */ false,
        ruling.message().map(why -> why + " (" + excuse.get() + ")"));
  }

  private Ruling ofAnswer(String answer) {
    Optional<String> against = evidence.contradiction(answer);
    if (against.isPresent()) {
      return new Ruling(Status.FAIL, against);
    }
    Optional<String> miss = evidence.miss(answer);
    if (evidence.expected().isPresent() && evidence.basis() != Basis.RECORDED) {
      return new Ruling(miss.isPresent() ? Status.FAIL : Status.PASS, miss);
    }
    Optional<String> dissent = dissent(answer);
    if (miss.isPresent()) {
      String seconded = ", as did another engine; 'aoc answer remove' drops the recorded one";
      String others = dissent.map(how -> ", which " + how).orElse(votes() > 1 ? seconded : "");
      return new Ruling(Status.FAIL, miss.get() + others);
    }
    if (dissent.isPresent()) {
      return new Ruling(Status.DISAGREE, Phrases.inOneLine(answer) + " " + dissent.get());
    }
    return votes() > 1
        ? new Ruling(Status.PASS, votes() + " engines agree")
        : new Ruling(Status.UNCHECKED, Optional.empty());
  }

  /** Who says otherwise, as in "differs from the bundled solver's answer: too low". */
  private Optional<String> dissent(String answer) {
    List<String> others = new ArrayList<>();
    List<String> bundledAnswers = new ArrayList<>();
    for (Voice voice : voices) {
      if (!voice.answer().equals(answer)) {
        others.add(voice.engine().name());
      }
      if (!voice.engine().isYours() && !bundledAnswers.contains(voice.answer())) {
        bundledAnswers.add(voice.answer());
      }
    }
    if (others.isEmpty()) {
      return Optional.empty();
    }
    if (bundledAnswers.size() == 1 && !bundledAnswers.contains(answer)) {
      return Optional.of(
          "differs from the bundled solver's answer"
              + Phrases.direction(answer, bundledAnswers.get(0)).map(way -> ": " + way).orElse(""));
    }
    return Optional.of("differs from the answer of " + String.join(", ", others));
  }

  /** A bundled engine that only picks another, as Day 17's "auto" does, speaks for that one. */
  private int votes() {
    int yours = 0;
    int bundled = 0;
    boolean anyBundled = false;
    for (Voice voice : voices) {
      if (!voice.answer().equals(voices.get(0).answer())) {
        return 0;
      }
      int vote = voice.engine().independent() ? 1 : 0;
      if (voice.engine().isYours()) {
        yours += vote;
      } else {
        bundled += vote;
        anyBundled = true;
      }
    }
    return voices.isEmpty() ? 0 : Math.max(1, yours + Math.max(bundled, anyBundled ? 1 : 0));
  }

  private String refusal(String why, boolean underTest) {
    return underTest || evidence.fact().isPresent()
        ? why
        : "the bundled solver refuses this input, so the file is probably damaged: " + why;
  }

  /** Why an engine's failure on this trial decides nothing. */
  private Optional<String> excuse(Engine engine) {
    if (evidence.basis() == Basis.GUESSED) {
      return Optional.of(
          "the example was guessed from the page; 'aoc example fetch --pick' corrects it");
    }
    if (evidence.basis() == Basis.INVENTED && engine.isYours() && passesRealInput(engine)) {
      return Optional.of("the example is invented, and may lack something that real inputs have");
    }
    return Optional.empty();
  }

  private boolean passesRealInput(Engine engine) {
    return earlier.stream()
        .filter(
            each -> !each.trial().isExample() && each.trial().question().equals(trial.question()))
        .flatMap(each -> each.results().stream())
        .anyMatch(
            each -> each.status() == Status.PASS && each.engine().name().equals(engine.name()));
  }
}
