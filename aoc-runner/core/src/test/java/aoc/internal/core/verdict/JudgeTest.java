package aoc.internal.core.verdict;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.verdict.Attempt.Kind;
import aoc.internal.core.verdict.Evidence.Basis;
import aoc.internal.store.Guesses.Guess;
import aoc.internal.store.Guesses.Hint;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The table of docs/verdicts.md, row by row. */
class JudgeTest {
  private static final PuzzleId DAY = new PuzzleId(2021, 1);

  /** "FACT 7", "RECORDED 7" and so on, or "TOO_HIGH 7" for a guess that the site rejected. */
  private static Evidence evidence(String words) {
    if (words == null) {
      return Evidence.NONE;
    }
    String[] word = words.split(" ", -1);
    return word[0].startsWith("TOO_") || word[0].equals("WRONG")
        ? new Evidence(
            Basis.FACT,
            Optional.empty(),
            List.of(new Guess(Part.ONE, Hint.valueOf(word[0]), word[1])))
        : new Evidence(Basis.valueOf(word[0]), Optional.of(word[1]), List.of());
  }

  /**
   * Each voice is "engine=answer"; "!" is a crash, "?" a refused input, "-" a decline. An engine
   * whose name starts with "my" is the user's, and then the bundled ones are opinions.
   */
  private static Verdict judge(String known, String voices, Verdict... earlier) {
    List<Engine> engines = new ArrayList<>();
    List<Engine> opinions = new ArrayList<>();
    List<Attempt> attempts = new ArrayList<>();
    for (String voice : voices.split(" +", -1)) {
      String[] words = voice.split("=", -1);
      Origin origin = words[0].startsWith("my") ? Origin.WORKSPACE : Origin.BUNDLED;
      boolean independent = !words[0].equals("auto");
      (voices.startsWith("my") && origin == Origin.BUNDLED ? opinions : engines)
          .add(new Engine(DAY, words[0], "", origin, 0, independent, List.of(), List.of()));
      Map<String, Kind> kinds = Map.of("!", Kind.CRASHED, "?", Kind.BAD_INPUT, "-", Kind.DECLINED);
      attempts.add(new Attempt(kinds.getOrDefault(words[1], Kind.ANSWERED), words[1], 0));
    }
    Evidence evidence = evidence(known);
    Trial.Source source = evidence.isUnsure() ? Trial.Source.EXAMPLE : Trial.Source.PROFILE;
    Trial trial =
        new Trial(DAY, Part.ONE, source, "x", Input.of("x"), false, evidence, engines, opinions);
    return Judge.judge(trial, attempts, List.of(earlier));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      FACT 7     | a=7 b=8        | [pass, fail]                   | FAILED
      FACT 7     | a=8 b=8        | [fail, fail]                   | FAILED
      FACT 7     | a=?            | [error]                        | FAILED
      FACT 7     | my=7 a=8       | [pass, fail]                   | OK
      WRONG 7    | my=7 a=7       | [fail, fail]                   | FAILED
      TOO_HIGH 7 | my=9           | [fail]                         | FAILED
      TOO_HIGH 7 | my=6           | [unchecked]                    | OK
      TOO_LOW 7  | my=8 a=6       | [unchecked, fail]              | OK
      RECORDED 7 | my=7           | [unchecked]                    | OK
      RECORDED 7 | my=7 a=7       | [pass, pass]                   | OK
      RECORDED 7 | my=7 a=8       | [disagree, fail]               | FAILED
      RECORDED 7 | my=8 a=8       | [fail, fail]                   | FAILED
                 | a=7 b=7        | [pass, pass]                   | OK
                 | a=7 b=7 c=8    | [disagree, disagree, disagree] | FAILED
                 | a=7            | [unchecked]                    | OK
                 | auto=7 a=7     | [unchecked, unchecked]         | OK
                 | my=7 auto=7    | [pass, pass]                   | OK
                 | auto=8 a=7 b=- | [disagree, disagree, skipped]  | FAILED
                 | a=7 b=!        | [unchecked, error]             | FAILED
                 | my=7 a=!       | [unchecked, error]             | OK
                 | my=- a=?       | [skipped, error]               | OK
                 | a=? b=? c=-    | [error, error, skipped]        | BAD_INPUT
                 | my=? a=7       | [error, unchecked]             | FAILED
      INVENTED 7 | my=8           | [fail]                         | FAILED
      INVENTED 7 | a=8            | [fail]                         | FAILED
      GUESSED 7  | my=7           | [pass]                         | OK
      GUESSED 7  | my=8           | [note]                         | OK
      GUESSED 7  | my=?           | [note]                         | OK
      GUESSED 7  | my=!           | [error]                        | OK
      """)
  void judges(String known, String voices, String statuses, ExitStatus exit) {
    Verdict verdict = judge(known, voices);
    assertThat(verdict.results().stream().map(Result::status).toList()).hasToString(statuses);
    assertThat(Verdict.exitStatus(List.of(verdict))).isEqualTo(exit);
  }

  @Test
  void anInventedExampleIsANoteOnlyForTheEngineThatPassedARealInput() {
    Verdict real = judge("FACT 5", "my=5 myother=6");

    Verdict invented = judge("INVENTED 7", "my=8 myother=8", real);

    assertThat(invented.results()).map(Result::status).containsExactly(Status.NOTE, Status.FAIL);
    assertThat(judge("INVENTED 7", "my=8", judge(null, "my=5")).hasFailure()).isTrue();
  }

  @Test
  void messagesSayWhatStandsAgainstAnAnswer() {
    assertThat(judge(null, "my=7 a=8").first().message())
        .contains("7 differs from the bundled solver's answer: too low");
    assertThat(judge(null, "my=7 myother=8 a=7").first().message())
        .contains("7 differs from the answer of myother");
    assertThat(judge("TOO_HIGH 7", "my=9").first().message())
        .contains("9 is too high, as the site said of 7");
    assertThat(Gate.refusal(judge(null, "my=7 a=?")).orElseThrow()).contains("probably damaged");
  }
}
