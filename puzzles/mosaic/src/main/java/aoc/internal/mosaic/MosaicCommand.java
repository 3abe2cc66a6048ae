package aoc.internal.mosaic;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.Picocli;
import aoc.internal.mosaic.analysis.Search;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

/** {@code aoc mosaic}. */
@AutoService(Command.class)
public final class MosaicCommand implements Command {
  @Override
  public String name() {
    return "mosaic";
  }

  @Override
  public String summary() {
    return "Colour a grid so that every group of cells is balanced.";
  }

  @Override
  public ExitStatus run(List<String> args, Context context) throws IOException {
    try {
      return Picocli.run(commands(context), args, context);
    } catch (Search.WrongGridException e) {
      context.err().println("aoc: " + e.getMessage());
      return ExitStatus.FAILED;
    }
  }

  @Override
  public List<String> complete(List<String> args, Context context) {
    if (!args.isEmpty() && args.get(args.size() - 1).equals("--engine")) {
      return SearchOptions.installed(context).names();
    }
    return Picocli.complete(commands(context), args);
  }

  private CommandLine commands(Context context) {
    return Picocli.group(this)
        .addSubcommand(new SolveCommand(context))
        .addSubcommand(new CheckCommand(context))
        .addSubcommand(new RulesCommand())
        .addSubcommand(new FreedomCommand(context))
        .addSubcommand(new MistakeCommand(context))
        .addSubcommand(new DiffCommand(context))
        .addSubcommand(new DepthCommand(context))
        .addSubcommand(new CnfCommand(context));
  }
}
