package aoc.internal.cli.common;

import picocli.CommandLine.Option;

/** The flag that lifts {@code spoilers = false} for one command. */
public final class RevealOption {
  public static final String HELP =
      "Show a bundled solver's answer even to a part that you have not solved.";

  @Option(names = "--reveal", description = HELP)
  public boolean given;
}
