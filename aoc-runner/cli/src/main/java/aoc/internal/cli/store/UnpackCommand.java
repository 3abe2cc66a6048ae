package aoc.internal.cli.store;

import aoc.api.ExitStatus;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.core.catalog.Scope;
import aoc.internal.core.importing.Holdings;
import aoc.internal.core.importing.Importer;
import aoc.internal.core.pack.Keyring;
import aoc.internal.core.pack.Pack;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc unpack}. */
@Command(description = "Add a pack's inputs and answers to your store.")
public final class UnpackCommand implements BuiltInCommand, Callable<ExitStatus> {
  @Parameters(paramLabel = "FILE", description = "The pack.")
  Path file = Path.of("");

  @Option(names = "--dry-run", description = "Only say what would happen.")
  boolean dryRun;

  @Option(names = "--force", description = StoreAccess.FORCE)
  boolean force;

  private final StoreAccess access;
  private final Provider<Keyring> keyring;

  @Inject
  UnpackCommand(StoreAccess access, Provider<Keyring> keyring) {
    this.access = access;
    this.keyring = keyring;
  }

  @Override
  public ExitStatus call() {
    Pack pack = Pack.open(file, keyring.get());
    Importer importer = new Importer(access.store(), access.profile(), force, dryRun);
    Importer.Outcome outcome = importer.run(Holdings.of(pack.store(), pack.profile(), Scope.ALL));
    ImportReport.print(outcome, dryRun, access);
    ImportReport.requireNoConflict(outcome);
    return ExitStatus.OK;
  }
}
