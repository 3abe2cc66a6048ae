package aoc.internal.cli.fuzz;

import static java.util.Objects.requireNonNullElse;

import java.util.Random;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The number that decides which inputs are generated. */
final class SeedOption {
  private final long random = new Random().nextInt(1_000_000);

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The same number gives the same input again; by default a random one.")
  @Nullable Long given;

  boolean isGiven() {
    return given != null;
  }

  long value() {
    return requireNonNullElse(given, random);
  }
}
