package aoc.internal.bench;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.core.host.Host;
import aoc.internal.kit.Picocli;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

/** Adds {@code aoc bench}. JMH loads only when it runs. */
@AutoService(Command.class)
public final class BenchPlugin implements Command {
  @Override
  public String name() {
    return "bench";
  }

  @Override
  public String summary() {
    return "Check engines, then time them with JMH.";
  }

  @Override
  public ExitStatus run(List<String> args, Context context) throws IOException {
    return Picocli.run(commandLine(context), args, context);
  }

  @Override
  public List<String> complete(List<String> args, Context context) {
    return Picocli.complete(commandLine(context), args);
  }

  /**
   * Unlike a puzzle's plugin this is part of the runner: its forks need the host's list of plugins.
   */
  private static CommandLine commandLine(Context context) {
    return new CommandLine(new BenchCommand((Host) context));
  }
}
