package aoc.internal.cli;

import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Surroundings;
import dagger.BindsInstance;
import dagger.Component;
import javax.inject.Singleton;

/** The object graph of one command line. */
@Singleton
@Component(modules = {HostModule.class, BuiltInModule.class})
interface AocComponent {
  Dispatcher dispatcher();

  @Component.Factory
  interface Factory {
    AocComponent create(
        @BindsInstance Surroundings surroundings, @BindsInstance GlobalOptions options);
  }
}
