package aoc.internal.mosaic;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.CommandGroup;
import aoc.internal.mosaic.analysis.Search;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;

/** {@code aoc mosaic}. */
@AutoService(Command.class)
public final class MosaicCommand extends CommandGroup {
  /** For ServiceLoader. */
  public MosaicCommand() {
    super("mosaic", "Colour a grid so that every group of cells is balanced.");
  }

  @Override
  public ExitStatus run(List<String> args, Context context) throws IOException {
    try {
      return super.run(args, context);
    } catch (Search.WrongGridException e) {
      context.err().println("aoc: " + e.getMessage());
      return ExitStatus.FAILED;
    }
  }

  @Override
  protected List<String> engineNames(Context context) {
    return SearchOptions.installed(context).names();
  }

  @Override
  protected List<?> subcommands(List<String> args, Context context) {
    return List.of(
        new SolveCommand(context),
        new CheckCommand(context),
        new RulesCommand(),
        new FreedomCommand(context),
        new MistakeCommand(context),
        new DiffCommand(context),
        new DepthCommand(context),
        new CnfCommand(context));
  }
}
