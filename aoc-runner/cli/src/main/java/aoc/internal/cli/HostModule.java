package aoc.internal.cli;

import aoc.api.BadInputException;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.cli.common.Warnings;
import aoc.internal.core.catalog.LoadGuard;
import aoc.internal.core.catalog.Plugin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.catalog.Setup;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.pack.Keyring;
import aoc.internal.core.plan.UserExamples;
import aoc.internal.core.verdict.Hiding;
import aoc.internal.core.workspace.ExampleFiles;
import aoc.internal.core.workspace.Workspace;
import aoc.internal.site.Downloads;
import aoc.internal.site.EventCalendar;
import aoc.internal.site.Session;
import aoc.internal.site.Token;
import aoc.internal.store.InstalledPlugins;
import aoc.internal.store.Profile;
import aoc.internal.store.Store;
import dagger.Module;
import dagger.Provides;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.inject.Singleton;

/** Builds the core's objects from the surroundings and the global options. */
@Module
final class HostModule {
  private HostModule() {}

  @Provides
  static Terminal terminal(Surroundings surroundings) {
    return surroundings.terminal();
  }

  @Provides
  @Singleton
  static Store store(Surroundings surroundings) {
    return Store.open(Store.locate(surroundings.environment()));
  }

  @Provides
  static Keyring keyring(Store store, Surroundings surroundings) {
    return new Keyring(store, surroundings.environment());
  }

  @Provides
  static EventCalendar calendar(Surroundings surroundings) {
    return new EventCalendar(surroundings.time());
  }

  /** Worked out anew for each use, since aoc.toml may change while a command watches. */
  @Provides
  static Hiding hiding(Store store, Host host, GlobalOptions options, Surroundings surroundings) {
    Optional<Workspace> workspace = host.workspace();
    Profile profile = store.profile(options.profile());
    return new Hiding(
        options.reveal() || (workspace.isPresent() && workspace.get().manifest().spoilers()),
        workspace.isPresent()
            || profile.account().read().isPresent()
            || Token.exists(surroundings.environment(), profile));
  }

  @Provides
  static UserExamples examples(Store store, Setup setup, Warnings warnings) {
    return new UserExamples(
        store.examples(),
        setup.workspace().map(ExampleFiles::new),
        why -> warnings.about(new Problem(Plugin.WORKSPACE, why)));
  }

  @Provides
  static Profile profile(Store store, GlobalOptions options) {
    if (options.profiles().size() > 1) {
      throw new BadInputException("this command takes one --profile");
    }
    return store.profile(options.profile());
  }

  @Provides
  @Singleton
  static Setup setup(Store store, GlobalOptions options, Surroundings surroundings) {
    List<Path> plugins = new ArrayList<>();
    for (String name : options.plugins()) {
      Path plugin = surroundings.folder().resolve(name).normalize();
      if (!Files.exists(plugin)) {
        throw new BadInputException("--plugin " + name + ": no such file or folder");
      }
      if (!plugins.contains(plugin)) {
        plugins.add(plugin);
      }
    }
    // A plugin that is being worked on stands in for its installed copy.
    List<String> given = plugins.stream().map(InstalledPlugins::nameOf).toList();
    store.plugins().paths().stream()
        .filter(path -> !given.contains(InstalledPlugins.nameOf(path)))
        .forEach(plugins::add);
    return new Setup(
        store.home(),
        store.profile(options.profile()).name(),
        plugins,
        Workspace.find(surroundings.folder()),
        Scope.ALL);
  }

  @Provides
  @Singleton
  static Host host(Setup setup, Terminal terminal, GlobalOptions options, Warnings warnings) {
    return new Host(setup, terminal, options.format(), LoadGuard.NONE, warnings::about);
  }

  @Provides
  @Singleton
  static Session session(Store store, Profile profile, Surroundings surroundings) {
    return new Session(
        store,
        profile,
        surroundings.environment(),
        surroundings.time(),
        surroundings.terminal()::warn);
  }

  @Provides
  static Downloads downloads(Session session, Terminal terminal) {
    return new Downloads(session, terminal::warn);
  }
}
