package aoc.internal.life.bench;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.internal.kit.LogChart;
import aoc.internal.life.jobs.Numbers;
import aoc.internal.life.jobs.TimeLimit;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc life bench}. */
@Command(
    name = "bench",
    description = "Time the engines across dimensions or cycles, warm, and chart the times.")
public final class BenchCommand implements Callable<ExitStatus> {
  private static final String DEFAULT_SWEEP = "2..8,10,12,15,20,30,40,60,100";
  private static final int DIMENSIONS_FOR_CYCLES = 4;
  private static final int MAX_POINTS = 1000;

  private final Context context;

  @Mixin private final SweepOptions options = new SweepOptions();

  @Option(
      names = "--dims",
      paramLabel = "D",
      description =
          "A number, or a range or list to sweep. Default: "
              + DEFAULT_SWEEP
              + "; or 4 when cycles are swept.")
  private @Nullable String dims;

  @Option(
      names = "--cycles",
      paramLabel = "T",
      description = "A number, or a range or list to sweep, like 1..10. Default: 6.")
  private String cycles = "6";

  @Option(
      names = "--limit",
      paramLabel = "SECONDS",
      description = "An engine's sweep ends when one run takes longer; 0 for no limit. Default: 2.")
  private double limit = 2;

  public BenchCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    options.checkChartFile();
    Stopwatch stopwatch = new Stopwatch(TimeLimit.ofSeconds("--limit", limit));
    List<CubeEngine> engines = options.engines(context);
    boolean byCycles = Numbers.isSeveral(cycles);
    Map<Integer, Job> jobs = jobs(byCycles);
    String unit = byCycles ? "cycles" : "dimensions";
    List<Curve> curves = new ArrayList<>();
    try (Progress progress = context.progress("bench")) {
      for (CubeEngine engine : engines) {
        progress.status(engine.id());
        curves.add(
            stopwatch.sweep(
                engine, unit, jobs, () -> progress.update(curves.size(), engines.size())));
      }
    }
    BenchReport times = new BenchReport(unit, jobs, curves);
    times.report().print(context);
    List<String> failures = times.failures();
    failures.forEach(context.err()::println);
    if (!failures.isEmpty()) {
      return ExitStatus.FAILED;
    }
    String title = title(jobs.values().iterator().next(), byCycles);
    options.save(
        LogChart.ofTimes(title, unit, curves.stream().map(Curve::forChart).toList()), context);
    return ExitStatus.OK;
  }

  private Map<Integer, Job> jobs(boolean byCycles) {
    String dimensions = dims != null ? dims : byCycles ? "" + DIMENSIONS_FOR_CYCLES : DEFAULT_SWEEP;
    if (byCycles && Numbers.isSeveral(dimensions)) {
      throw new BadInputException("sweep either --dims or --cycles, and give the other one number");
    }
    Job base = options.job(context);
    Map<Integer, Job> jobs = new LinkedHashMap<>();
    for (int d : Numbers.parse("--dims", dimensions, 2, Job.MAX_DIMENSIONS)) {
      for (int t : Numbers.parse("--cycles", cycles, 0, Job.MAX_CYCLES)) {
        jobs.put(byCycles ? t : d, base.withDimensions(d).withCycles(t));
        if (jobs.size() > MAX_POINTS) {
          throw new BadInputException("a sweep may have at most " + MAX_POINTS + " points");
        }
      }
    }
    return jobs;
  }

  private static String title(Job job, boolean byCycles) {
    String fixed = byCycles ? job.dimensions() + " dimensions" : job.cycles() + " cycles";
    return "Conway Cubes: time for one warm run ("
        + SweepOptions.describe(job)
        + ", "
        + fixed
        + ")";
  }
}
