package aoc.internal.cli.common;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;

/** The built-in commands, each constructed only when it is asked for. */
public final class BuiltIns {
  private final Map<String, Provider<BuiltInCommand>> commands;

  @Inject
  BuiltIns(Map<String, Provider<BuiltInCommand>> commands) {
    this.commands = commands;
  }

  /** In the order of the help page. */
  public Set<String> names() {
    return commands.keySet();
  }

  public CommandLine commandLine(String name) {
    return new CommandLine(requireNonNull(commands.get(name)).get()).setCommandName("aoc " + name);
  }

  /** Whether a command's first argument is a year. */
  public static boolean takesPuzzle(CommandLine command) {
    return command.getCommandSpec().positionalParameters().stream()
        .anyMatch(argument -> argument.paramLabel().startsWith("YEAR"));
  }
}
