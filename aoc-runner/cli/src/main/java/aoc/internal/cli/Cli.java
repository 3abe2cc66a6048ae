package aoc.internal.cli;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.internal.cli.common.GlobalOptions;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.catalog.Failures;
import aoc.internal.core.generate.GeneratorException;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.UserFiles;
import aoc.internal.site.SiteException;
import aoc.internal.store.StoreException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Runs one command line, and turns whatever goes wrong into one message and an exit status. */
final class Cli {
  private final Surroundings surroundings;

  Cli(Surroundings surroundings) {
    this.surroundings = surroundings;
  }

  ExitStatus run(List<String> args) {
    boolean debug = args.contains("--debug");
    try {
      ExitStatus status =
          DaggerAocComponent.factory()
              .create(surroundings, GlobalOptions.parse(args))
              .dispatcher()
              .dispatch();
      return surroundings.terminal().out().checkError() ? ExitStatus.TROUBLE : status;
    } catch (BadInputException | InvalidPathException e) {
      return fail(ExitStatus.BAD_INPUT, "" + e.getMessage(), e, debug);
    } catch (StoreException | SiteException e) {
      return fail(ExitStatus.TROUBLE, "" + e.getMessage(), e, debug);
    } catch (IOException | UncheckedIOException e) {
      Throwable cause =
          e instanceof UncheckedIOException unchecked
                  && unchecked.getCause() instanceof FileSystemException
              ? unchecked.getCause()
              : e;
      String message =
          cause instanceof FileSystemException file
              ? file.getFile() + ": " + UserFiles.reason(file)
              : "" + e.getMessage();
      return fail(ExitStatus.TROUBLE, message, e, debug);
    } catch (CancellationException e) {
      return fail(ExitStatus.FAILED, "interrupted", e, debug);
    } catch (GeneratorException e) {
      return fail(ExitStatus.FAILED, "" + e.getMessage(), e, debug);
    } catch (OutOfMemoryError | NoClassDefFoundError e) {
      return fail(ExitStatus.FAILED, Failures.describe(e), e, debug);
    } catch (RuntimeException | Error e) {
      return fail(
          ExitStatus.FAILED,
          "the command crashed: " + Failures.describe(e) + "; --debug shows where",
          e,
          debug);
    }
  }

  private ExitStatus fail(ExitStatus status, String message, Throwable cause, boolean debug) {
    Terminal terminal = surroundings.terminal();
    terminal.out().flush();
    terminal.note("aoc: " + message);
    if (debug) {
      terminal.note(Failures.trace(cause));
    }
    return status;
  }
}
