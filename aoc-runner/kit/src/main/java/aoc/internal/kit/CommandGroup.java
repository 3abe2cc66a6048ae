package aoc.internal.kit;

import aoc.api.Command;
import aoc.api.Context;
import aoc.api.ExitStatus;
import java.io.IOException;
import java.util.List;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;

/** A command such as {@code aoc ships}, which only leads to its picocli subcommands. */
public abstract class CommandGroup implements Command {
  private final String name;
  private final String summary;

  protected CommandGroup(String name, String summary) {
    this.name = name;
    this.summary = summary;
  }

  /** The subcommands, as picocli takes them. Those that the arguments rule out may be left out. */
  protected abstract List<?> subcommands(List<String> args, Context context);

  /** What may follow {@code --engine}. */
  protected abstract List<String> engineNames(Context context);

  @Override
  public final String name() {
    return name;
  }

  @Override
  public final String summary() {
    return summary;
  }

  @Override
  public ExitStatus run(List<String> args, Context context) throws IOException {
    return Picocli.run(tree(args, context), args, context);
  }

  @Override
  public final List<String> complete(List<String> args, Context context) {
    boolean engine = !args.isEmpty() && args.get(args.size() - 1).equals("--engine");
    return engine ? engineNames(context) : Picocli.complete(tree(args, context), args);
  }

  private CommandLine tree(List<String> args, Context context) {
    CommandLine root = new CommandLine(CommandSpec.create().name("aoc " + name));
    root.getCommandSpec().usageMessage().description(summary);
    subcommands(args, context).forEach(root::addSubcommand);
    return root;
  }
}
