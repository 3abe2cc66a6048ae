package aoc.internal.mosaic;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Progress;
import aoc.internal.mosaic.analysis.FirstMistake;
import aoc.internal.mosaic.analysis.Search;
import aoc.internal.mosaic.engine.BacktrackEngine;
import aoc.internal.mosaic.engine.LocalEngine;
import aoc.internal.mosaic.engine.SatEngine;
import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.RuleFile;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome.Status;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** {@link Search} puts every grid past the checker, so "solved" here means checked too. */
class EnginesTest {
  /** Stops a search by the work that it reports, so that the result is the same on any machine. */
  private static final class SweepLimit implements Progress {
    private static final long SWEEPS = 150_000;

    private long done;

    @Override
    public void update(long done, long total) {
      this.done = done;
    }

    @Override
    public void status(String text) {}

    boolean reached() {
      return done >= SWEEPS;
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"featured", "small-blocks", "bigger"})
  void localSolvesThePresets(String preset) throws IOException {
    Design design = RuleFile.parse(RuleFile.preset(preset));
    assertThat(Search.run(design, new LocalEngine(), Job.of(design.rules()), 60).solved()).isTrue();
  }

  /** Seeds 2 and 14 have quotas that barely pin the grid down, where the search stalls. */
  @Test
  void localSolvesNearlyAllPlantedRules() throws IOException {
    List<Long> stalled = new ArrayList<>();
    for (long seed = 1; seed <= 20; seed++) {
      Design design = RandomRules.planted(seed);
      SweepLimit limit = new SweepLimit();
      Job job = Job.of(design.rules()).withProgress(limit).withStop(limit::reached);
      Status status = Search.run(design, new LocalEngine(), job, 60).outcome().status();
      assertThat(status).as("seed %d", seed).isNotEqualTo(Status.IMPOSSIBLE);
      if (status == Status.UNKNOWN) {
        stalled.add(seed);
      }
    }
    assertThat(stalled).as("the seeds on which it stalls").containsExactly(2L, 14L);
  }

  @Test
  void completeEnginesMatchBruteForceOnPossibilityAndFirstMistake() throws IOException {
    Random random = new Random(9);
    int possible = 0;
    for (int trial = 0; trial < 200; trial++) {
      Design design = RandomRules.tiny(random);
      List<Move> attempt = RandomRules.attempt(design.rules(), random);
      int sound =
          RandomRules.allSolutions(design).stream()
              .mapToInt(solution -> (int) attempt.stream().takeWhile(solution::contains).count())
              .max()
              .orElse(-1);
      Status expected = sound < 0 ? Status.IMPOSSIBLE : Status.SOLVED;
      possible += sound < 0 ? 0 : 1;
      Job job = Job.of(design.rules()).withSetting(SatEngine.SOLVER, "sat4j");
      for (MosaicEngine engine : List.of(new BacktrackEngine(), new SatEngine())) {
        for (Job mode : List.of(job, job.withExhaustiveSearch(attempt))) {
          assertThat(Search.run(design, engine, mode, 60).outcome().status()).isEqualTo(expected);
        }
        FirstMistake found = FirstMistake.find(design, List.of(engine), job, attempt, 60);
        assertThat(found.sound()).as("%s, trial %d", engine.name(), trial).isEqualTo(sound);
        assertThat(found.proved()).isEqualTo(sound < attempt.size());
      }
    }
    assertThat(possible).isBetween(40, 160);
  }
}
