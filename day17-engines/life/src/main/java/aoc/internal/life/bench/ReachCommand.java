package aoc.internal.life.bench;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.internal.kit.LogChart;
import aoc.internal.kit.Times;
import aoc.internal.life.jobs.Numbers;
import aoc.internal.life.jobs.TimeLimit;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc life reach}. */
@Command(
    name = "reach",
    description = "Find how many cycles each engine finishes in a given time, and chart that.")
public final class ReachCommand implements Callable<ExitStatus> {
  private static final String DEFAULT_SWEEP = "3,4,6,10,20,40";

  private final Context context;

  @Mixin private final SweepOptions options = new SweepOptions();

  @Option(
      names = "--dims",
      paramLabel = "D",
      description = "A number, or a range or list. Default: " + DEFAULT_SWEEP + ".")
  private String dims = DEFAULT_SWEEP;

  @Option(
      names = "--limit",
      paramLabel = "SECONDS",
      description = "The time that one run may take. Default: 1.")
  private double limit = 1;

  public ReachCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    options.checkChartFile();
    Duration time = TimeLimit.ofSeconds("--limit", limit);
    if (limit == 0) {
      throw new BadInputException("--limit must be above 0, since it is what ends the search");
    }
    List<Integer> dimensions =
        Arrays.stream(Numbers.parse("--dims", dims, 2, Job.MAX_DIMENSIONS)).boxed().toList();
    List<CubeEngine> engines = options.engines(context);
    Job base = options.job(context);
    List<ReachReport.Point> points = new ArrayList<>();
    try (Progress progress = context.progress("reach")) {
      long done = 0;
      for (CubeEngine engine : engines) {
        for (int d : dimensions) {
          progress.status(engine.id() + " in " + d + " dimensions");
          progress.update(done++, (long) engines.size() * dimensions.size());
          try {
            int cycles = new Reach(time).of(engine, base.withDimensions(d));
            if (cycles > 0) {
              points.add(new ReachReport.Point(engine.id(), d, cycles));
            }
          } catch (ExecutionException e) {
            context
                .err()
                .println(engine.id() + " crashed at " + d + " dimensions: " + e.getCause());
            return ExitStatus.FAILED;
          }
        }
      }
    }
    if (points.isEmpty()) {
      context.err().println("No engine finished one cycle. Raise --limit, or lower --dims.");
      return ExitStatus.FAILED;
    }
    ReachReport reached =
        new ReachReport(engines.stream().map(CubeEngine::id).toList(), dimensions, points);
    reached.report().print(context);
    String title =
        "Conway Cubes: cycles finished in %s (%s)"
            .formatted(Times.format((double) time.toNanos()), SweepOptions.describe(base));
    options.save(LogChart.ofCounts(title, "dimensions", reached.forChart()), context);
    return ExitStatus.OK;
  }
}
