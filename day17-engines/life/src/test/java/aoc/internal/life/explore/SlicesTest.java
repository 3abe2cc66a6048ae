package aoc.internal.life.explore;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.day17.alldims.AllDimsEngine;
import com.fasterxml.jackson.jr.ob.JSON;
import java.io.IOException;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlicesTest {
  /** B1 grows at full speed, and so reaches the edge of the box. */
  @ParameterizedTest
  @ValueSource(strings = {"B3/S23", "B36/S23", "B1/S", "B2/S0"})
  void theTotalsAreThoseOfTheEngine(String rule) throws IOException {
    Random random = new Random(17);
    for (int i = 0; i < 15; i++) {
      Seed seed =
          Seed.of(1 + random.nextInt(6), 1 + random.nextInt(6), (x, y) -> random.nextBoolean());
      Job job = Job.of(seed, 2 + i % 3, i % 5).withRule(Rule.parse(rule));
      Result expected = new AllDimsEngine().run(job, (done, total) -> {});
      assertThat(JSON.std.mapFrom(new Slices(new Space(job)).all().toString()))
          .as("%s", job)
          .containsEntry("population", expected.population().toString())
          .containsEntry("cosets", expected.cosets().orElseThrow().toString());
    }
  }
}
