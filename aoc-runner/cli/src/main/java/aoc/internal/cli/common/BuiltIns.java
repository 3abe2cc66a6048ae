package aoc.internal.cli.common;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;

/** The built-in commands, each constructed only when it is asked for. */
public final class BuiltIns {
  /**
   * Otherwise picocli opens every jar in search of Groovy, and readies converters for dates that no
   * command takes.
   */
  private static final Map<String, String> LEAN_PICOCLI =
      Map.of(
          "picocli.disable.closures", "true", "picocli.converters.excludes", "java.(sql|time).*");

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
    BuiltInCommand command = requireNonNull(commands.get(name)).get();
    LEAN_PICOCLI.forEach(System::setProperty);
    try {
      return new CommandLine(command).setCommandName("aoc " + name);
    } finally {
      LEAN_PICOCLI.keySet().forEach(System::clearProperty); // A plugin may have a picocli too.
    }
  }

  /** Whether a command's first argument is a year. */
  public static boolean takesPuzzle(CommandLine command) {
    return command.getCommandSpec().positionalParameters().stream()
        .anyMatch(argument -> argument.paramLabel().startsWith("YEAR"));
  }
}
