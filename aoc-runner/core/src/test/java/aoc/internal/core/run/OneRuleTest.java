package aoc.internal.core.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Catalog;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.plan.Feed;
import aoc.internal.core.plan.Feed.ExampleUse;
import aoc.internal.core.plan.Plan;
import aoc.internal.core.plan.Selection;
import aoc.internal.core.plan.Selection.Unnamed;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Attempt.Kind;
import aoc.internal.core.verdict.Gate;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.verdict.Result;
import aoc.internal.core.verdict.Status;
import aoc.internal.core.verdict.Trial;
import aoc.internal.core.verdict.Verdict;
import aoc.internal.store.Guesses.Guess;
import aoc.internal.store.Guesses.Hint;
import aoc.internal.store.KnownAnswer.Standing;
import aoc.internal.store.Profile;
import aoc.internal.store.Sample;
import aoc.internal.store.Store;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Every combination of what a store can know with what two engines can do, planned as {@code run},
 * {@code verify}, {@code record} and {@code submit} plan it.
 */
class OneRuleTest {
  private static final PuzzleId DAY = new PuzzleId(2021, 1);
  private static final String LOW = "7001";
  private static final String HIGH = "8002";
  private static final String EXAMPLES_ANSWER = "55";
  private static final List<String> OUTCOMES =
      List.of(LOW, HIGH, "DECLINED", "BAD_INPUT", "CRASHED", "TIMED_OUT");
  private static final Hiding HIDING = new Hiding(/* asked= */ false, /* playing= */ true);
  private static final Terminal SILENT =
      new Terminal(
          InputStream.nullInputStream(),
          new PrintWriter(Writer.nullWriter()),
          new PrintWriter(Writer.nullWriter()),
          false,
          Optional.empty(),
          false);

  enum Example {
    NONE,
    GIVEN,
    INVENTED,
    GUESSED
  }

  /** Two engines that do as they are told: the user's, and the bundled one. */
  private record Cast(List<Engine> engines, String mine, String bundled, String mineOnExample)
      implements Runner {
    @Override
    public List<Problem> problems() {
      return List.of();
    }

    @Override
    public Generators generators() {
      throw new AssertionError("no verdict needs a generator");
    }

    @Override
    public Attempt attempt(Task task) {
      boolean real = task.input().text().startsWith("real");
      String outcome =
          task.engine().isYours()
              ? (real ? mine : mineOnExample)
              : (real ? bundled : EXAMPLES_ANSWER);
      return outcome.matches("\\d+")
          ? new Attempt(Kind.ANSWERED, outcome, 0)
          : new Attempt(Kind.valueOf(outcome), "no answer", 0);
    }
  }

  private Store store;

  static Stream<Arguments> stores() {
    List<Arguments> stores = new ArrayList<>();
    for (Standing standing : new Standing[] {null, Standing.CONFIRMED, Standing.RECORDED}) {
      for (Hint hint : new Hint[] {null, Hint.WRONG, Hint.TOO_HIGH, Hint.TOO_LOW}) {
        for (Example example : Example.values()) {
          stores.add(Arguments.of(standing, hint, example));
        }
      }
    }
    return stores.stream();
  }

  /** The stored answer, if any, is LOW; the rejected guess, if any, is HIGH. */
  @ParameterizedTest
  @MethodSource("stores")
  void allCommandsJudgeAlikeAndHidingChangesNoVerdict(
      Standing standing, Hint hint, Example example, @TempDir Path home) {
    fill(home, standing, hint, example);
    for (String mine : OUTCOMES) {
      for (String bundled : OUTCOMES) {
        for (String onExample : List.of(EXAMPLES_ANSWER, "56", "CRASHED")) {
          Cast cast = new Cast(engines(example), mine, bundled, onExample);
          List<Verdict> run = run(cast, Unnamed.DEFAULT, ExampleUse.FALLBACK);
          List<Verdict> verify = run(cast, Unnamed.YOUR_PUZZLES, ExampleUse.EVERY);
          Vetting vetting =
              Vetting.of(cast, SILENT, profile(), trials(cast, Unnamed.YOURS, ExampleUse.FIRST));

          Status status = statusByTheTable(standing, hint, mine, bundled);
          assertThat(List.of(run, verify, vetting.verdicts()))
              .as("%s", cast)
              .allSatisfy(each -> assertThat(Gate.real(each).first().status()).isEqualTo(status));

          boolean failsExample = example == Example.GIVEN && !onExample.equals(EXAMPLES_ANSWER);
          boolean passes =
              stands(mine, standing, hint)
                  && (standing == Standing.CONFIRMED
                      || (!failsExample
                          && (bundled.equals(mine) || !stands(bundled, standing, hint))));
          assertThat(vetting.objection().isEmpty()).as("%s", cast).isEqualTo(passes);
          assertThat(vetting.shown(HIDING).objection()).isEqualTo(vetting.objection());

          Stream.of(run, verify, vetting.verdicts())
              .flatMap(List::stream)
              .forEach(verdict -> checkHiding(verdict, cast, standing, hint));
        }
      }
    }
  }

  /** The rule as docs/verdicts.md words it, for the user's engine on the real input. */
  private static Status statusByTheTable(
      Standing standing, Hint hint, String mine, String bundled) {
    if (!mine.matches("\\d+")) {
      return Map.of("DECLINED", Status.SKIPPED, "TIMED_OUT", Status.TIMEOUT)
          .getOrDefault(mine, Status.ERROR);
    }
    if (!stands(mine, standing, hint) || (standing != null && !mine.equals(LOW))) {
      return Status.FAIL;
    }
    if (standing == Standing.CONFIRMED || bundled.equals(mine)) {
      return Status.PASS;
    }
    return stands(bundled, standing, hint) ? Status.DISAGREE : Status.UNCHECKED;
  }

  /** Whether an outcome is an answer that no fact rules out. */
  private static boolean stands(String outcome, Standing standing, Hint hint) {
    return outcome.equals(LOW)
        ? hint != Hint.TOO_LOW
        : outcome.equals(HIGH) && hint == null && standing != Standing.CONFIRMED;
  }

  private static void checkHiding(Verdict verdict, Cast cast, Standing standing, Hint hint) {
    Verdict shown = HIDING.apply(verdict);
    assertThat(shown.results().stream().map(Result::status).toList())
        .isEqualTo(verdict.results().stream().map(Result::status).toList());
    assertThat(List.of(shown.votes(), shown.badInput(), Verdict.exitStatus(List.of(shown))))
        .isEqualTo(
            List.of(verdict.votes(), verdict.badInput(), Verdict.exitStatus(List.of(verdict))));
    boolean knownAlready =
        cast.bundled().equals(cast.mine())
            || (cast.bundled().equals(LOW) ? standing != null : hint != null);
    if (cast.bundled().matches("\\d+") && !knownAlready) {
      assertThat(shown.results().toString()).doesNotContain(cast.bundled());
    }
  }

  private void fill(Path home, Standing standing, Hint hint, Example example) {
    store = Store.open(home);
    profile().inputs().add(DAY, "real".getBytes(UTF_8), false);
    if (standing != null) {
      profile().answers().set(DAY, Part.ONE, LOW, standing, false);
    }
    if (hint != null) {
      profile().guesses().add(DAY, new Guess(Part.ONE, hint, HIGH));
    }
    if (example == Example.GIVEN) {
      store
          .examples()
          .add(DAY, "small".getBytes(UTF_8), Map.of(), Part.ONE, EXAMPLES_ANSWER, false);
    } else if (example == Example.GUESSED) {
      store.examples().guess(DAY, "small", Part.ONE, EXAMPLES_ANSWER);
    }
  }

  private static List<Engine> engines(Example example) {
    List<Sample> shipped =
        example == Example.INVENTED
            ? List.of(
                new Sample(Catalog.INVENTED, Input.of("small"), Map.of(Part.ONE, EXAMPLES_ANSWER)))
            : List.of();
    return List.of(
        new Engine(DAY, "mine", "", Origin.WORKSPACE, 0, true, List.of(), List.of()),
        new Engine(DAY, "bundled", "", Origin.BUNDLED, 0, true, List.of(), shipped));
  }

  private Profile profile() {
    return store.profile(Store.DEFAULT_PROFILE);
  }

  private List<Verdict> run(Cast cast, Unnamed unnamed, ExampleUse use) {
    return new Pipeline(cast, SILENT).run(trials(cast, unnamed, use), verdict -> {});
  }

  private List<Trial> trials(Cast cast, Unnamed unnamed, ExampleUse use) {
    return Plan.of(
            cast.engines(),
            new UserExamples(store.examples(), Optional.empty(), why -> {}),
            new Selection(Scope.of(DAY), List.of(), unnamed, 1, Map.of()),
            new Feed(use, List.of(profile())))
        .trials();
  }
}
