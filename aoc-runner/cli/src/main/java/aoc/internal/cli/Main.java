package aoc.internal.cli;

import aoc.api.ExitStatus;
import aoc.internal.cli.common.Surroundings;
import java.util.List;

/** The {@code aoc} program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    ExitGuard guard = ExitGuard.install();
    ExitStatus status = new Cli(Surroundings.real()).run(List.of(args));
    guard.remove();
    System.exit(status.code()); // Also ends any threads that a solver left behind.
  }
}
