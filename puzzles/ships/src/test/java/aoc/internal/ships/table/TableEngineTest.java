package aoc.internal.ships.table;

import static aoc.internal.ships.Recorder.search;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.ships.Recorder;
import aoc.ships.api.Search;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The expected verdicts are qfind's. */
class TableEngineTest {
  private final TableEngine engine = new TableEngine();

  @ParameterizedTest
  @CsvSource({
    "B3/S23, 2c/4, 5, asymmetric, found",
    "B3/S23, 2c/4, 4, asymmetric, none",
    "B3/S23, c/3, 6, even, found",
    "B3/S23, c/4, 7, odd, found",
    "B3/S23, 2c/5, 7, gutter, found",
    "B3/S23, c/6, 6, even, none"
  })
  void givesTheKnownVerdict(
      String rule, String velocity, int width, String symmetry, String verdict) {
    Search search = search(rule, velocity, width, symmetry).withThreads(2);
    assertThat(new Recorder(search).run(engine)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @EnabledIfSystemProperty(named = "aoc.slow", matches = "true")
  @CsvSource({
    "B3/S23, c/5, 8, even, none",
    "B3/S23, c/6, 7, odd, none",
    "B3/S23, 3c/7, 9, odd, none",
    "B3/S23, c/10, 5, even, found",
    "B3/S23, c/4, 10, asymmetric, found",
    "B36/S23, c/5, 7, odd, none",
    "B3678/S34678, c/5, 6, even, found"
  })
  void givesTheKnownVerdictOfLongSearches(
      String rule, String velocity, int width, String symmetry, String verdict) {
    Search search = search(rule, velocity, width, symmetry).withThreads(2).withMemory(3L << 30);
    assertThat(new Recorder(search).within(Duration.ofMinutes(5)).run(engine)).isEqualTo(verdict);
  }

  @Test
  void findsAPhotonInSeeds() {
    assertThat(new Recorder(search("B2/S", "c/1", 2, "even")).run(engine)).isEqualTo("found");
  }

  @Test
  void shardsShareOutTheWork() {
    Search search = search("B3/S23", "c/6", 6, "even");
    Recorder whole = new Recorder(search);
    Recorder quarter = new Recorder(search.withShard(1, 4));
    whole.run(engine);
    quarter.run(engine);
    assertThat(quarter.nodes).isBetween(whole.nodes / 4, 2 * whole.nodes / 3);
  }

  @Test
  void aFullTableChangesNothingButTheSpeed() {
    Search search = search("B3/S23", "2c/5", 7, "gutter");
    Recorder roomy = new Recorder(search);
    Recorder cramped = new Recorder(search.withMemory(3 << 20));
    roomy.run(engine);
    assertThat(cramped.run(engine)).isEqualTo("found");
    assertThat(cramped.ships).isEqualTo(roomy.ships);
    assertThat(cramped.notes).singleElement().asString().contains("filled its memory");
  }
}
