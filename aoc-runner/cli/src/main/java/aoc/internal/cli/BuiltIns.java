package aoc.internal.cli;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;

/** The built-in commands, each constructed only when it is asked for. */
final class BuiltIns {
  private final Map<String, Provider<Object>> commands;

  @Inject
  BuiltIns(Map<String, Provider<Object>> commands) {
    this.commands = commands;
  }

  CommandLine commandLine(String name) {
    return new CommandLine(requireNonNull(commands.get(name)).get()).setCommandName("aoc " + name);
  }
}
