package aoc.internal.life;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.internal.day17.AutoEngine;
import aoc.internal.day17.alldims.AllDimsEngine;
import aoc.internal.day17.alldims.Evolution;
import aoc.internal.day17.alldims.Formula;
import aoc.internal.kit.Json;
import aoc.internal.kit.OutputKind;
import aoc.internal.kit.Report;
import aoc.internal.kit.Table;
import aoc.internal.kit.Times;
import aoc.internal.kit.Words;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.jobs.JobOptions;
import aoc.internal.life.jobs.Numbers;
import java.io.IOException;
import java.io.PrintWriter;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc life run}. */
@Command(name = "run", description = "Count the cubes that are active after some cycles.")
final class RunCommand implements Callable<Report> {
  /** A population has up to about as many digits as dimensions, so this bounds a table's size. */
  private static final long MAX_DIMENSION_SUM = 60_000_000;

  private static final int WIDEST_ALIGNED = 80;

  private static final OutputKind RLE =
      new OutputKind("an RLE pattern", "(?:#.*+\\s++)*+x *=.*y *=");

  private final Context context;

  @Mixin private JobOptions options;

  @Option(
      names = "--dims",
      paramLabel = "D",
      description =
          "From 2 to 100000; or, for a table, a range or list like 3..40,100. Default: 3.")
  private @Nullable String givenDims;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      description = "One from 'aoc list 2020 17'. Default: auto, the fastest bundled one.")
  private String engineName = "auto";

  @Option(
      names = "--rle",
      paramLabel = "OUT",
      description = "Run in 2 dimensions, and save the last cycle as RLE. With -, print only that.")
  private @Nullable String rle;

  RunCommand(Context context) {
    this.context = context;
  }

  @Override
  public Report call() throws IOException {
    int[] dimensions = Numbers.parse("--dims", dims(), 2, Job.MAX_DIMENSIONS);
    if (rle != null && !Arrays.equals(dimensions, new int[] {2})) {
      throw new BadInputException("--rle needs --dims 2, since RLE holds a flat pattern");
    }
    CubeEngine named = Engines.installed(context).named(engineName);
    Job job = options.read(context);
    if ("-".equals(rle)) {
      String text = flatRle(job);
      return Report.text(out -> out.print(text)).json(() -> Json.object().put("rle", text));
    }
    if (rle != null) {
      RLE.check(Path.of(rle));
      if (options.isSeedFile(Path.of(rle))) {
        throw new BadInputException(
            rle + " holds the seed, which would be lost: name another file");
      }
    }
    List<Job> jobs = jobs(job, dimensions);
    CubeEngine engine = resolve(named, jobs);
    long start = System.nanoTime();
    List<Result> results = run(engine, jobs);
    long nanos = System.nanoTime() - start;
    if (rle != null) {
      RLE.write(Path.of(rle), flatRle(job));
      context.err().println("Saved " + rle);
    }
    double millis = Math.round(nanos / 1e3) / 1e3;
    return Report.text(
            out -> printText(out, jobs, results, engine.id(), Times.format((double) nanos)))
        .plain(out -> results.forEach(result -> out.println(result.population())))
        .json(() -> json(jobs, results).put("engine", engine.id()).put("millis", millis));
  }

  private String dims() {
    return givenDims != null ? givenDims : rle == null ? "3" : "2";
  }

  private String flatRle(Job job) {
    try (Progress progress = context.progress("cells")) {
      return FlatLife.rle(job, progress);
    }
  }

  private void printText(
      PrintWriter out, List<Job> jobs, List<Result> results, String engine, String time) {
    if (Numbers.isSeveral(dims())) {
      table(jobs, results).print(out);
      String after = " after " + Words.count(jobs.get(0).cycles(), "cycles");
      out.println(jobs.get(0).rule() + after + ", by " + engine + " in " + time);
    } else {
      out.println("population  " + results.get(0).population());
      out.println("cosets      " + cosets(results.get(0), "not counted"));
      out.println("job         " + jobs.get(0));
      out.println("engine      " + engine + ", " + time);
    }
    if (results.get(0).cosets().isPresent()) {
      out.println(
          "A coset is a set of cubes that differ only in the signs and order of their coordinates beyond x and y.");
    }
  }

  private List<Job> jobs(Job job, int[] dimensions) {
    List<Job> jobs = new ArrayList<>();
    long sum = 0;
    for (int dimension : dimensions) {
      jobs.add(job.withDimensions(dimension));
      sum += dimension;
    }
    if (sum > MAX_DIMENSION_SUM) {
      throw new BadInputException(
          "--dims "
              + dims()
              + " is too large a table: its dimensions may add up to "
              + MAX_DIMENSION_SUM
              + " (2..10000 fits). 'aoc life formula' covers them all");
    }
    return jobs;
  }

  /** The engine that does the work. For a table, auto prefers the one that needs a single run. */
  private static CubeEngine resolve(CubeEngine named, List<Job> jobs) {
    Job largest = jobs.get(jobs.size() - 1);
    if (named instanceof AutoEngine auto) {
      Engines.requireAccepted(auto, largest);
      AllDimsEngine allDims = new AllDimsEngine();
      return jobs.size() > 1 && allDims.cost(largest).seconds() < 1
          ? allDims
          : auto.choose(largest).orElseThrow();
    }
    for (Job job : jobs) {
      Engines.requireAccepted(named, job);
    }
    return named;
  }

  private List<Result> run(CubeEngine engine, List<Job> jobs) {
    List<Result> results = new ArrayList<>();
    try (Progress progress = context.progress(engine.id())) {
      Formula formula =
          engine instanceof AllDimsEngine ? Evolution.formula(jobs.get(0), progress) : null;
      for (Job job : jobs) {
        Result result = formula == null ? engine.run(job, progress) : formula.at(job.dimensions());
        results.add(requireNonNull(result, "the engine " + engine.id() + " returned null"));
      }
    }
    return results;
  }

  private Json json(List<Job> jobs, List<Result> results) {
    if (!Numbers.isSeveral(dims())) {
      return withCounts(Json.object(), results.get(0));
    }
    List<Json> rows = new ArrayList<>();
    for (int i = 0; i < jobs.size(); i++) {
      rows.add(withCounts(Json.object().put("dims", jobs.get(i).dimensions()), results.get(i)));
    }
    return Json.object().put("results", rows);
  }

  private static Json withCounts(Json json, Result result) {
    return json.put("population", result.population().toString())
        .put("cosets", result.cosets().map(BigInteger::toString).orElse(null));
  }

  private static Table table(List<Job> jobs, List<Result> results) {
    Table table = new Table().alignRight(0, 1).row("dims", "cosets", "population");
    int widest = 0;
    for (int i = 0; i < jobs.size(); i++) {
      String population = results.get(i).population().toString();
      widest = Math.max(widest, population.length());
      table.row(jobs.get(i).dimensions(), cosets(results.get(i), "-"), population);
    }
    return widest <= WIDEST_ALIGNED ? table.alignRight(2) : table;
  }

  private static String cosets(Result result, String unknown) {
    return result.cosets().isPresent() ? result.cosets().get().toString() : unknown;
  }
}
