package aoc.internal.cli;

import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltIns;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.PluginCommands;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Table;
import java.io.PrintWriter;
import javax.inject.Inject;

/** The front page of the help. */
final class Help {
  private final BuiltIns builtIns;
  private final PluginCommands pluginCommands;
  private final Terminal terminal;

  @Inject
  Help(BuiltIns builtIns, PluginCommands pluginCommands, Terminal terminal) {
    this.builtIns = builtIns;
    this.pluginCommands = pluginCommands;
    this.terminal = terminal;
  }

  ExitStatus print() {
    Table commands = new Table();
    for (String name : builtIns.names()) {
      commands.row(
          "", name, builtIns.commandLine(name).getCommandSpec().usageMessage().description()[0]);
    }
    pluginCommands.byName().forEach((name, command) -> commands.row("", name, command.summary()));
    PrintWriter out = terminal.out();
    out.println(
        "Usage: aoc COMMAND [ARGUMENTS]\n\nRuns Advent of Code solvers, and checks them against known answers and each other.\n\nCommands:");
    commands.print(out);
    printGlobalOptions();
    out.println(
        "\nBegin with 'aoc login' and 'aoc start'. 'aoc COMMAND --help' says more. In December, 'today' stands for YEAR DAY.");
    return ExitStatus.OK;
  }

  void printGlobalOptions() {
    terminal.out().println("\nOptions of every command:");
    Table options = new Table();
    GlobalOptions.HELP.forEach(option -> options.row("", option.get(0), option.get(1)));
    options.print(terminal.out());
  }
}
