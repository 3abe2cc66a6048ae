package aoc.internal.life.jobs;

import aoc.api.Context;
import aoc.day17.api.Job;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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

  /** Whether a file is the one that the seed is read from. */
  public boolean isSeedFile(Path other) throws IOException {
    return Files.exists(other) && new File(file).exists() && Files.isSameFile(Path.of(file), other);
  }

  /** The job, in 2 dimensions. */
  public Job read(Context context) {
    return SeedFile.read(file, rule, context).withCycles(cycles);
  }
}
