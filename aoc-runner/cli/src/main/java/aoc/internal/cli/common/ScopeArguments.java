package aoc.internal.cli.common;

import aoc.internal.core.catalog.Scope;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The optional YEAR and DAY that narrow a command. */
public final class ScopeArguments {
  @Parameters(index = "0", arity = "0..1", paramLabel = "YEAR", description = "Only this year.")
  @Nullable String year;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "DAY",
      description = "Only this day, or a range such as 1-10.")
  @Nullable String day;

  public Scope scope() {
    return Scope.parse(year, day);
  }
}
