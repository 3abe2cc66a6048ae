package aoc.internal.mosaic.analysis;

import aoc.internal.mosaic.rules.Design;
import aoc.internal.mosaic.rules.Grids;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Different grids for one job, from its seed and the seeds after it. */
public final class Series {
  /** So many old grids in a row suggest that few others are left. */
  public static final int MAX_REPEATS = 200;

  private final Design design;
  private final MosaicEngine engine;
  private final Job job;
  private final double seconds;
  private final Set<List<String>> seen = new HashSet<>();
  private long seed;

  /** A series that allows so many seconds for each grid. */
  public Series(Design design, MosaicEngine engine, Job job, double seconds) {
    this.design = design;
    this.engine = engine;
    this.job = job;
    this.seconds = seconds;
    this.seed = job.seed();
  }

  /** The next search that finds a new grid or fails; empty if only old grids turn up. */
  public Optional<Search> next() throws IOException {
    double left = seconds;
    for (int repeats = 0; repeats < MAX_REPEATS && (repeats == 0 || left > 0); repeats++) {
      Search search = Search.run(design, engine, job.withSeed(seed++), left);
      if (!search.solved() || seen.add(Grids.rows(job.rules(), search.outcome().moves()))) {
        return Optional.of(search);
      }
      left -= search.nanos() / 1e9;
    }
    return Optional.empty();
  }
}
