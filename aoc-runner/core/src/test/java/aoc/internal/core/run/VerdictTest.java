package aoc.internal.core.run;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.plan.Trial;
import aoc.internal.core.run.Attempt.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {
  private static final PuzzleId DAY = new PuzzleId(2021, 1);

  /** Each voice is "engine=answer"; "!" is a crash, "?" a refused input, "-" a decline. */
  private static Verdict judge(String expected, String voices) {
    List<Engine> engines = new ArrayList<>();
    List<Attempt> attempts = new ArrayList<>();
    for (String voice : voices.split(" ", -1)) {
      String[] words = voice.split("=", -1);
      engines.add(
          new Engine(
              DAY,
              words[0],
              "bundled",
              Origin.BUNDLED,
              0,
              !words[0].equals("auto"),
              List.of(),
              List.of()));
      attempts.add(
          new Attempt(
              Map.of("!", Kind.CRASHED, "?", Kind.BAD_INPUT, "-", Kind.DECLINED)
                  .getOrDefault(words[1], Kind.ANSWERED),
              words[1],
              0));
    }
    return Verdict.judge(
        new Trial(
            DAY,
            Part.ONE,
            Trial.Source.PROFILE,
            Trial.Author.USER,
            "default",
            Input.of("x"),
            Optional.ofNullable(expected),
            engines,
            Set.of()),
        attempts);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      7 | a=7 b=8        | [pass, fail]                   | FAILED
      7 | a=8 b=8        | [fail, fail]                   | FAILED
        | a=7 b=7        | [pass, pass]                   | OK
        | a=7 b=7 c=8    | [disagree, disagree, disagree] | FAILED
        | a=7            | [unchecked]                    | OK
        | auto=7 a=7     | [unchecked, unchecked]         | OK
        | auto=8 a=7 b=- | [disagree, disagree, skipped]  | FAILED
        | a=7 b=!        | [unchecked, error]             | FAILED
        | a=? b=? c=-    | [error, error, skipped]        | BAD_INPUT
        | a=? b=7        | [error, unchecked]             | FAILED
      7 | a=?            | [error]                        | FAILED
      """)
  void judges(String expected, String voices, String statuses, ExitStatus exit) {
    Verdict verdict = judge(expected, voices);
    assertThat(verdict.results().stream().map(Result::status).toList()).hasToString(statuses);
    assertThat(Verdict.exitStatus(List.of(verdict))).isEqualTo(exit);
  }

  @Test
  void saysWhoSaidWhat() {
    assertThat(judge(null, "a=7 b=8 c=7").results().get(0).message())
        .contains("7 from a, c; 8 from b");
  }
}
