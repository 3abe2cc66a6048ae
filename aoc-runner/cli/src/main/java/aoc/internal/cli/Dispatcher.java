package aoc.internal.cli;

import aoc.api.Command;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltIns;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.PluginCommands;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.catalog.Assertions;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Installation;
import aoc.internal.kit.Names;
import aoc.internal.kit.Picocli;
import aoc.internal.site.EventCalendar;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;

/** Picks the command that the first argument names. Only that one is built and shown to picocli. */
final class Dispatcher {

  private static final String COMPLETE = "__complete";

  private final EventCalendar calendar;
  private final BuiltIns builtIns;
  private final GlobalOptions options;
  private final Surroundings surroundings;
  private final PluginCommands pluginCommands;
  private final Provider<Host> host;
  private final Provider<Help> help;
  private final Provider<Completer> completer;

  @Inject
  Dispatcher(
      BuiltIns builtIns,
      GlobalOptions options,
      Surroundings surroundings,
      PluginCommands pluginCommands,
      Provider<Host> host,
      Provider<Help> help,
      Provider<Completer> completer,
      EventCalendar calendar) {
    this.calendar = calendar;
    this.builtIns = builtIns;
    this.options = options;
    this.surroundings = surroundings;
    this.pluginCommands = pluginCommands;
    this.host = host;
    this.help = help;
    this.completer = completer;
  }

  ExitStatus dispatch() throws IOException {
    List<String> words = options.rest();
    String name = words.isEmpty() ? "help" : words.get(0);
    List<String> args = words.isEmpty() ? words : words.subList(1, words.size());
    switch (name) {
      case "help", "--help", "-h" -> {
        return args.isEmpty()
            ? help.get().print()
            : run(args.get(0), Stream.concat(args.stream().skip(1), Stream.of("--help")).toList());
      }
      case "--version", "-V" -> {
        surroundings.terminal().out().println("aoc " + Installation.version());
        return ExitStatus.OK;
      }
      case COMPLETE -> {
        return completer.get().print(args.stream().skip(1).toList());
      }
      default -> {
        return run(name, args);
      }
    }
  }

  private ExitStatus run(String name, List<String> args) throws IOException {
    Terminal terminal = surroundings.terminal();
    boolean isHelp = args.contains("--help") || args.contains("-h");
    // A plugin's own, such as "life bench", too. It must be known before any plugin loads.
    if (name.equals("bench") || args.indexOf("bench") == 0) {
      Assertions.turnOff();
    }
    ExitStatus status;
    if (builtIns.names().contains(name)) {
      CommandLine command = builtIns.commandLine(name);
      List<String> words = args.contains("today") ? Today.expand(command, args, calendar) : args;
      status =
          Picocli.run(
              command,
              words,
              isHelp ? terminal.rawOut() : terminal.out(),
              terminal.err(),
              terminal.colour(),
              options::format);
    } else {
      Command command = pluginCommands.byName().get(name);
      if (command == null) {
        throw Names.unknown(
            "command",
            name,
            Stream.concat(builtIns.names().stream(), pluginCommands.byName().keySet().stream())
                .toList());
      }
      Origin origin = host.get().plugins().owner(command.getClass()).origin();
      if (origin == Origin.BUNDLED) {
        System.setProperty("java.awt.headless", "true"); // Ours draw only into files.
      }
      status = command.run(args, host.get().with(terminal.forCommandOf(origin)));
    }
    if (status == ExitStatus.OK && isHelp) {
      help.get().printGlobalOptions();
    }
    return status;
  }
}
