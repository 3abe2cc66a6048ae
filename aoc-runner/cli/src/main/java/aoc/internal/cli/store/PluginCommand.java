package aoc.internal.cli.store;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.Runners;
import aoc.internal.cli.report.Listing;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.PluginLoader;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.run.Runner;
import aoc.internal.store.InstalledPlugins;
import java.io.IOException;
import java.nio.file.Path;
import javax.inject.Inject;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc plugin}. */
@Command(description = "Install, list or remove plugins.")
public final class PluginCommand implements BuiltInCommand {
  private final StoreAccess access;
  private final Runners runners;

  @Inject
  PluginCommand(StoreAccess access, Runners runners) {
    this.access = access;
    this.runners = runners;
  }

  @Command(
      name = "add",
      description = "Copy a plugin into the store, where every command finds it.")
  ExitStatus add(
      @Parameters(paramLabel = "PATH", description = "A jar, or a folder of jars.") Path path,
      @Option(names = "--force", description = "Replace the installed plugin of that name.")
          boolean force) {
    Path plugin = path.toAbsolutePath().normalize();
    try {
      PluginLoader.classPathOf(plugin);
    } catch (IOException e) {
      throw new BadInputException("" + e.getMessage());
    }
    return access.done(
        access.store().plugins().add(plugin, force),
        "the plugin " + InstalledPlugins.nameOf(plugin));
  }

  @Command(name = "list", description = "List the plugins and their engines.")
  ExitStatus list() {
    Listing listing = new Listing("plugins", "name", "engines", "path");
    try (Runner runner = runners.onlooker(Scope.ALL)) {
      runners.warn(runner, Scope.ALL);
      for (Path path : runners.setup(Scope.ALL).plugins()) {
        String name = InstalledPlugins.nameOf(path);
        listing.row(
            name,
            runner.engines().stream()
                .filter(engine -> engine.plugin().equals(name))
                .map(Engine::name)
                .distinct()
                .toList(),
            path.toString());
      }
    }
    return access.show(listing);
  }

  @Command(name = "remove", description = "Uninstall a plugin.")
  ExitStatus remove(
      @Parameters(paramLabel = "NAME", description = "As 'plugin list' shows it.") String name) {
    access.store().plugins().remove(name);
    return access.done("Removed the plugin " + name + ".");
  }
}
