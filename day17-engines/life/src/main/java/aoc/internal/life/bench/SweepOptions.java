package aoc.internal.life.bench;

import aoc.api.Context;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.kit.LogChart;
import aoc.internal.kit.OutputKind;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.jobs.SeedFile;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that {@code bench} and {@code reach} share: the seed, the engines and the chart. */
final class SweepOptions {
  /** A random seed of the puzzle's size. */
  private static final String SOUP =
      "...#...#\n##.#.#..\n#.#..#..\n.#...##.\n#.#...##\n#.#.#..#\n...##.#.\n..#..##.";

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = SeedFile.HELP + " Default: a fixed random 8x8 seed.")
  private @Nullable String file;

  @Option(names = "--rule", paramLabel = "RULE", description = SeedFile.RULE_HELP)
  private @Nullable String rule;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      split = ",",
      description = "Time only these. Default: all but auto.")
  private List<String> names = new ArrayList<>();

  @Option(names = "--svg", paramLabel = "FILE", description = "Save the chart here.")
  private @Nullable Path svg;

  /** The seed and the rule, in a job whose dimension and cycles are still to be set. */
  Job job(Context context) {
    return file != null
        ? SeedFile.read(file, rule, context)
        : Job.of(Seed.parse(SOUP), 2, 0).withRule(rule == null ? Rule.CONWAY : SeedFile.rule(rule));
  }

  List<CubeEngine> engines(Context context) {
    return Engines.select(Engines.installed(context), names);
  }

  /** Call this first, so that a bad file name costs no measurement. */
  void checkChartFile() throws IOException {
    if (svg != null) {
      OutputKind.SVG.check(svg);
    }
  }

  /** Saves the chart, if it was asked for. */
  void save(LogChart chart, Context context) throws IOException {
    if (svg != null) {
      OutputKind.SVG.write(svg, chart.toSvg());
      context.err().println("Wrote " + svg);
    }
  }

  /** For example "8x8 seed, B3/S23". */
  static String describe(Job job) {
    return job.seed().width() + "x" + job.seed().height() + " seed, " + job.rule();
  }
}
