package aoc.internal.day17;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Seed;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RefusalTest {
  private static final Seed BLOCK = Seed.of(8, 8, (x, y) -> true);

  @Test
  void everyEngineAcceptsThePuzzleEvenOnALargeSeed() {
    for (Seed seed : List.of(BLOCK, Seed.of(100, 100, (x, y) -> true))) {
      assertThat(Bundled.ENGINES)
          .hasSize(12)
          .allSatisfy(engine -> assertThat(engine.refusal(Job.of(seed, 4, 6))).isEmpty());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "python-naive,20,6,years",
    "dense,20,6,array",
    "stack-cache,1000,6,slice cosets",
    "packed,5,6,4 dimensions",
    "bitboards,101,1,100 dimensions",
    "bitboards,12,100,years",
    "bitboards,2,1000000,arrays",
    "all-dims,40,30,years",
    "auto,40,30,no bundled engine"
  })
  void aHopelessJobIsDeclinedWithTheReason(String id, int dimensions, int cycles, String reason) {
    assertThat(Bundled.named(id).refusal(Job.of(BLOCK, dimensions, cycles)).orElseThrow())
        .contains(reason);
  }

  @Test
  void theLargestJobOverflowsNoEstimate() {
    Job job = Job.of(BLOCK, Job.MAX_DIMENSIONS, Job.MAX_CYCLES);
    assertThat(Bundled.ENGINES)
        .isNotEmpty()
        .allSatisfy(engine -> assertThat(engine.refusal(job)).isPresent());
  }

  @Test
  void noCyclesAreEasyInAnyDimension() {
    Job job = Job.of(Seed.parse("#.#"), 5000, 0);
    assertThat(Bundled.within(1, job))
        .hasSize(9)
        .allSatisfy(
            engine -> assertThat(engine.run(job, Progress.NONE)).isEqualTo(Result.of(2, 2)));
  }

  @ParameterizedTest
  @CsvSource({
    "stack-cache,40,6",
    "all-dims,40,12",
    "all-dims,100000,6",
    "auto,2,5000",
    "auto,3,200",
    "auto,6,14"
  })
  void aFeasibleJobIsAccepted(String id, int dimensions, int cycles) {
    assertThat(Bundled.named(id).refusal(Job.of(BLOCK, dimensions, cycles))).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "3,6,packed",
    "4,30,packed",
    "20,6,all-dims",
    "4,100,bitboards",
    "5,32,bitboards",
    "8,16,bitboards",
    "10,12,bitboards",
    "40,12,all-dims"
  })
  void autoPicksBySize(int dimensions, int cycles, String id) {
    assertThat(new AutoEngine().choose(Job.of(BLOCK, dimensions, cycles)).map(CubeEngine::id))
        .contains(id);
  }

  @Test
  void everyEngineCanBeStoppedThroughItsProgress() {
    Progress stop =
        (done, total) -> {
          throw new IllegalStateException("stop");
        };
    assertThat(Bundled.ENGINES)
        .isNotEmpty()
        .allSatisfy(
            engine ->
                assertThatThrownBy(() -> engine.run(Job.of(BLOCK, 4, 6), stop)).hasMessage("stop"));
  }

  /** The report that fails comes from the middle of a cycle, on whichever core is there first. */
  @ParameterizedTest
  @CsvSource({"bitboards,10", "all-dims,40"})
  void anEngineOnEveryCoreStopsWithinACycle(String id, int dimensions) {
    Job job = Job.of(Seed.parse("#.##.\n.###.\n#..##\n.#.#."), dimensions, 11);
    AtomicInteger stops = new AtomicInteger();
    Progress stopLate =
        (done, total) -> {
          if (done * job.cycles() > total * (job.cycles() - 1)) {
            stops.incrementAndGet();
            throw new CancellationException();
          }
        };
    assertThatThrownBy(() -> Bundled.named(id).run(job, stopLate))
        .isInstanceOf(CancellationException.class);
    assertThat(stops).hasValue(1);
  }
}
