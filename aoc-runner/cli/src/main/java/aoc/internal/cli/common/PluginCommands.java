package aoc.internal.cli.common;

import aoc.api.Command;
import aoc.internal.core.catalog.Plugins;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.host.Host;
import java.util.SortedMap;
import java.util.TreeMap;
import javax.inject.Inject;
import javax.inject.Provider;
import javax.inject.Singleton;
import org.jspecify.annotations.Nullable;

/** The commands that plugins add, by name. */
@Singleton
public final class PluginCommands {
  private final Provider<Host> host;
  private final BuiltIns builtIns;
  private @Nullable SortedMap<String, Command> byName;

  @Inject
  PluginCommands(Provider<Host> host, BuiltIns builtIns) {
    this.builtIns = builtIns;
    this.host = host;
  }

  /** A name that is taken, by a built-in command or an earlier plugin, is a problem. */
  public SortedMap<String, Command> byName() {
    if (byName == null) {
      SortedMap<String, Command> found = new TreeMap<>();
      Plugins plugins = host.get().plugins();
      for (Command command : plugins.services(Command.class)) {
        plugins
            .guarded(command.getClass(), () -> command.name().strip())
            .ifPresent(
                name -> {
                  if (builtIns.names().contains(name)
                      || name.equals("help")
                      || name.equals("__complete")
                      || found.putIfAbsent(name, command) != null) {
                    plugins.report(
                        new Problem(
                            plugins.owner(command.getClass()).name(),
                            "the command name '"
                                + name
                                + "' of "
                                + command.getClass().getName()
                                + " is taken"));
                  }
                });
      }
      byName = found;
    }
    return byName;
  }
}
