package aoc.internal.life.bench;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.TimeChart;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.jobs.Numbers;
import aoc.internal.life.jobs.SeedFile;
import aoc.internal.life.jobs.TimeLimit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc life bench}. */
@Command(
    name = "bench",
    description = "Time the engines across dimensions or cycles, warm, and chart the times.")
public final class BenchCommand implements Callable<ExitStatus> {
  private static final String DEFAULT_SWEEP = "2..8,10,12,15,20,30,40,60,100";
  private static final int DIMENSIONS_FOR_CYCLES = 4;
  private static final int MAX_POINTS = 1000;

  /** A random seed of the puzzle's size. */
  private static final String SOUP =
      "...#...#\n##.#.#..\n#.#..#..\n.#...##.\n#.#...##\n#.#.#..#\n...##.#.\n..#..##.";

  private final Context context;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = SeedFile.HELP + " Default: a fixed random 8x8 seed.")
  private @Nullable String file;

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

  @Option(names = "--rule", paramLabel = "RULE", description = SeedFile.RULE_HELP)
  private @Nullable String rule;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      split = ",",
      description = "Time only these. Default: all but auto.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--limit",
      paramLabel = "SECONDS",
      description = "An engine's sweep ends when one run takes longer; 0 for no limit. Default: 2.")
  private double limit = 2;

  @Option(names = "--svg", paramLabel = "FILE", description = "Save the chart here.")
  private @Nullable Path svg;

  public BenchCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    if (svg != null) {
      OutputKind.SVG.check(svg);
    }
    Stopwatch stopwatch = new Stopwatch(TimeLimit.ofSeconds("--limit", limit));
    List<CubeEngine> engines = Engines.select(Engines.installed(context), names);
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
    if (svg != null) {
      OutputKind.SVG.write(
          svg,
          new TimeChart(
                  title(jobs.values().iterator().next(), byCycles),
                  unit,
                  curves.stream().map(Curve::forChart).toList())
              .toSvg());
      context.err().println("Wrote " + svg);
    }
    return ExitStatus.OK;
  }

  private Map<Integer, Job> jobs(boolean byCycles) {
    String dimensions = dims != null ? dims : byCycles ? "" + DIMENSIONS_FOR_CYCLES : DEFAULT_SWEEP;
    if (byCycles && Numbers.isSeveral(dimensions)) {
      throw new BadInputException("sweep either --dims or --cycles, and give the other one number");
    }
    Job base =
        file != null
            ? SeedFile.read(file, rule, context)
            : Job.of(Seed.parse(SOUP), 2, 0)
                .withRule(rule == null ? Rule.CONWAY : SeedFile.rule(rule));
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
        + job.seed().width()
        + "x"
        + job.seed().height()
        + " seed, "
        + job.rule()
        + ", "
        + fixed
        + ")";
  }
}
