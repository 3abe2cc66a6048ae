package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.testing.RealData;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The bundled days, on two people's real inputs. */
class EveryYearTest extends EndToEnd {
  private static final Pattern DEFAULT_ENGINE_PASSES =
      Pattern.compile(
          "\"engine\":\"(bundled|auto)\",\"source\":\"profile\"[^}]*\"status\":\"pass\"");

  static IntStream years() {
    return IntStream.rangeClosed(2015, 2025);
  }

  @ParameterizedTest
  @MethodSource("years")
  void theDefaultEnginesGiveEveryAnswer(int year) throws Exception {
    store(year, "set-b");

    String results = aoc.ok("run --profile set-b --format json", year).out();

    assertThat(DEFAULT_ENGINE_PASSES.matcher(results).results()).hasSize(parts(year));
  }

  @FullOnly
  @ParameterizedTest
  @MethodSource("years")
  void verifyPassesEveryEngine(int year) throws Exception {
    List<String> sets =
        Boolean.getBoolean("aoc.slow") ? List.of("set-a", "set-b") : List.of("set-a");
    for (String set : sets) {
      store(year, set);
    }

    String results = aoc.ok("verify --strict --timeout 300 --format json", year).out();

    // A plain engine may decline a real input, but the default one must answer them all.
    assertThat(DEFAULT_ENGINE_PASSES.matcher(results).results()).hasSize(sets.size() * parts(year));
    if (year == 2020) {
      // Day 17's engines are held to this too: none may decline the puzzle itself.
      assertThat(results).doesNotContainPattern("\"status\":\"(?!pass\")");
    }
  }

  private void store(int year, String set) throws Exception {
    aoc.atFullSpeed();
    Path folder = RealData.path(year + "/" + set);
    String options = " import --year " + year + " --profile " + set;
    aoc.ok("input" + options, folder);
    assertThat(aoc.ok("answer" + options, folder.resolve("answers.tsv")).out())
        .contains(parts(year) + " of " + parts(year));
  }

  private static int parts(int year) {
    return 2 * PuzzleId.daysIn(year) - 1;
  }

  @Test
  void aRunLoadsNoDayThatItDoesNotNeed() throws Exception {
    aoc.environment.put("AOC_JAVA_OPTS", "-Xlog:class+load:file=classes.log");

    aoc.ok("run 2021 6");

    assertThat(aoc.folder.resolve("classes.log"))
        .content()
        .contains("year2021.Day06")
        .doesNotContain("year2021.Day07", "year2019");
  }

  @Test
  void manyDaysAreACalendarWithDetailsOnlyForWhatFailed() throws Exception {
    aoc.ok("input add 2015 2", aoc.write("box.txt", "1x1x1"));
    aoc.ok("input add 2021 1", aoc.write("depths.txt", "1\n2\n3\n4"));
    aoc.ok("answer set 2021 1 1 99");

    assertThat(aoc.run("run all").out())
        .contains("2015  . ? . .", "2021  X . .", "expected 99, but got 3")
        .doesNotContain("2015 day 2");
  }
}
