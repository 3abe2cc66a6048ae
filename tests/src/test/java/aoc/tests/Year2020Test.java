package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.testing.RealData;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class Year2020Test extends EndToEnd {
  @ParameterizedTest
  @ValueSource(strings = {"set-a", "set-b"})
  void everyEngineGivesEveryAnswerOfARealYear(String set) throws Exception {
    Path folder = RealData.path("2020/" + set);
    aoc.ok("input import --year 2020", folder);
    assertThat(aoc.ok("answer import --year 2020", folder.resolve("answers.tsv")).out())
        .contains("49 of 49");
    assertThat(aoc.ok("verify 2020 --strict --format json").byEngine("status").values())
        .allSatisfy(statuses -> assertThat(statuses).matches("pass( pass)*"));
  }
}
