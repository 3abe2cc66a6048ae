package aoc.internal.life;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.internal.kit.Picocli;
import aoc.internal.life.bench.BenchCommand;
import aoc.internal.life.explore.ExploreCommand;
import aoc.internal.life.fuzz.FuzzCommand;
import aoc.internal.life.show.ShowCommand;
import com.google.auto.service.AutoService;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;

/** Provides {@code aoc life}. */
@AutoService(Command.class)
public final class LifeCommand implements Command {
  private static final List<String> SUBCOMMANDS =
      List.of("run", "formula", "neighbours", "show", "explore", "fuzz", "bench");

  @Override
  public String name() {
    return "life";
  }

  @Override
  public String summary() {
    return "Run Conway Cubes (2020 day 17) in any dimension, under any Life-like rule.";
  }

  @Override
  public ExitStatus run(List<String> args, Context context) throws IOException {
    return Picocli.run(tree(args, context), args, context);
  }

  @Override
  public List<String> complete(List<String> args, Context context) {
    return Picocli.complete(tree(args, context), args);
  }

  /** Reading a command's annotations is slow, so the others are left out once one is named. */
  private CommandLine tree(List<String> args, Context context) {
    CommandLine tree = Picocli.group(this);
    boolean named = !args.isEmpty() && SUBCOMMANDS.contains(args.get(0));
    for (String name : named ? args.subList(0, 1) : SUBCOMMANDS) {
      tree.addSubcommand(name, subcommand(name, context));
    }
    return tree;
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
      default -> throw new IllegalArgumentException(name);
    };
  }
}
