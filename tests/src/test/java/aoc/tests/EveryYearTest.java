package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.PuzzleId;
import aoc.internal.testing.RealData;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled days, by every engine, on two people's real inputs. */
class EveryYearTest extends EndToEnd {
  @ParameterizedTest
  @ValueSource(ints = {2016, 2015, 2017, 2018, 2019, 2020, 2021, 2022, 2023, 2024, 2025})
  void verifyPassesEveryAnswer(int year) throws Exception {
    for (String set : List.of("set-a", "set-b")) {
      Path folder = RealData.path(year + "/" + set);
      aoc.ok("input import --year " + year + " --profile " + set, folder);
      aoc.ok("answer import --year " + year + " --profile " + set, folder.resolve("answers.tsv"));
    }

    String results = aoc.ok("verify --strict --timeout 300 --format json", year).out();

    // A plain engine may decline a real input, but the default one must answer them all.
    assertThat(
            Pattern.compile("\"engine\":\"bundled\",\"source\":\"profile\"[^}]*\"status\":\"pass\"")
                .matcher(results)
                .results())
        .hasSize(2 * (2 * PuzzleId.daysIn(year) - 1));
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
