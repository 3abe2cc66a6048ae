package aoc.internal.cli;

import aoc.internal.cli.common.ExitGuard;
import aoc.internal.cli.common.Surroundings;
import java.util.List;

/** The {@code aoc} program. */
public final class Main {
  private Main() {}

  public static void main(String[] args) {
    ExitGuard guard = ExitGuard.install();
    guard.exit(new Cli(Surroundings.real()).run(List.of(args)));
  }
}
