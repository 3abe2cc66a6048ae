package aoc.internal.ships;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.Picocli;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

/** Provides {@code aoc ships}. */
@AutoService(Command.class)
public final class ShipsCommand implements Command {
  /** For ServiceLoader. */
  public ShipsCommand() {}

  @Override
  public String name() {
    return "ships";
  }

  @Override
  public String summary() {
    return "Search for spaceships in Life-like rules, and identify patterns.";
  }

  @Override
  public ExitStatus run(List<String> args, Context context) throws IOException {
    return Picocli.run(commandLine(context), args, context);
  }

  @Override
  public List<String> complete(List<String> args, Context context) {
    return !args.isEmpty() && args.get(args.size() - 1).equals("--engine")
        ? Engines.names(context)
        : Picocli.complete(commandLine(context), args);
  }

  private CommandLine commandLine(Context context) {
    return Picocli.group(this)
        .addSubcommand(new SearchCommand(context))
        .addSubcommand(new IdentifyCommand(context));
  }
}
