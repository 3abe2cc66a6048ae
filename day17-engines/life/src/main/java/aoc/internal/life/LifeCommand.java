package aoc.internal.life;

import aoc.api.Command;
import aoc.api.Context;
import aoc.internal.kit.CommandGroup;
import aoc.internal.life.bench.BenchCommand;
import aoc.internal.life.bench.ReachCommand;
import aoc.internal.life.explore.ExploreCommand;
import aoc.internal.life.fuzz.FuzzCommand;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.show.ShowCommand;
import com.google.auto.service.AutoService;
import java.util.List;
import picocli.CommandLine;

/** Provides {@code aoc life}. */
@AutoService(Command.class)
public final class LifeCommand extends CommandGroup {
  private static final List<String> SUBCOMMANDS =
      List.of("run", "formula", "neighbours", "show", "explore", "fuzz", "bench", "reach");

  /** For ServiceLoader. */
  public LifeCommand() {
    super("life", "Run Conway Cubes (2020 day 17) in any dimension, under any Life-like rule.");
  }

  @Override
  protected List<String> engineNames(Context context) {
    return Engines.installed(context).names();
  }

  /** Reading a command's annotations is slow, so the others are left out once one is named. */
  @Override
  protected List<?> subcommands(List<String> args, Context context) {
    boolean named = !args.isEmpty() && SUBCOMMANDS.contains(args.get(0));
    List<String> names = named ? args.subList(0, 1) : SUBCOMMANDS;
    return names.stream().map(name -> subcommand(name, context)).toList();
  }

  private static CommandLine subcommand(String name, Context context) {
    return switch (name) {
      case "run" -> new CommandLine(new RunCommand(context));
      case "formula" -> new CommandLine(new FormulaCommand(context));
      // A point may begin with a minus sign.
      case "neighbours" ->
          new CommandLine(new NeighboursCommand()).setUnmatchedOptionsArePositionalParams(true);
      case "show" -> new CommandLine(new ShowCommand(context));
      case "explore" -> new CommandLine(new ExploreCommand(context));
      case "fuzz" -> new CommandLine(new FuzzCommand(context));
      case "bench" -> new CommandLine(new BenchCommand(context));
      case "reach" -> new CommandLine(new ReachCommand(context));
      default -> throw new IllegalArgumentException(name);
    };
  }
}
