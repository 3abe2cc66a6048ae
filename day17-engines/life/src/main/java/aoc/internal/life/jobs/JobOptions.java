package aoc.internal.life.jobs;

import aoc.api.Context;
import aoc.day17.api.Job;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The seed, cycles and rule of a command that runs one job. */
public final class JobOptions {
  @Parameters(paramLabel = "FILE", description = SeedFile.HELP)
  private String file;

  @Option(names = "--cycles", paramLabel = "T", description = "Default: 6.")
  private int cycles = 6;

  @Option(names = "--rule", paramLabel = "RULE", description = SeedFile.RULE_HELP)
  private @Nullable String rule;

  /** The job, in 2 dimensions. */
  public Job read(Context context) {
    return SeedFile.read(file, rule, context).withCycles(cycles);
  }
}
