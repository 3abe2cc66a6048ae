package aoc.internal.cli.site;

import aoc.api.BadInputException;
import aoc.api.ExitStatus;
import aoc.api.Format;
import aoc.api.PuzzleId;
import aoc.internal.cli.GlobalOptions;
import aoc.internal.cli.store.PuzzleArguments;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.site.Downloads;
import aoc.internal.core.site.Page;
import aoc.internal.core.site.PageText;
import aoc.internal.core.site.SiteException;
import aoc.internal.kit.Json;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc read}. */
@CommandLine.Command(description = "Show a puzzle's text.")
public final class ReadCommand implements Callable<ExitStatus> {
  @Mixin PuzzleArguments which = new PuzzleArguments();

  @Option(names = "--refresh", description = "Fetch the page again.")
  boolean refresh;

  @Option(names = "--offline", description = "Show only what is cached.")
  boolean offline;

  private final Provider<Downloads> downloads;
  private final GlobalOptions options;
  private final Terminal terminal;

  @Inject
  ReadCommand(Provider<Downloads> downloads, GlobalOptions options, Terminal terminal) {
    this.downloads = downloads;
    this.options = options;
    this.terminal = terminal;
  }

  @Override
  public ExitStatus call() {
    String text =
        PageText.render(page(which.puzzle()), terminal.colour() && options.format() == Format.TEXT);
    terminal
        .out()
        .println(options.format() == Format.JSON ? Json.object().put("text", text) : text);
    return ExitStatus.OK;
  }

  private Page page(PuzzleId puzzle) {
    if (offline) {
      return downloads
          .get()
          .cached(puzzle)
          .orElseThrow(() -> new BadInputException("the page of " + puzzle + " is not cached"));
    }
    try {
      return downloads.get().text(puzzle, refresh);
    } catch (SiteException e) {
      Page old = downloads.get().cached(puzzle).filter(page -> !refresh).orElseThrow(() -> e);
      terminal.warn("showing the cached page, since " + e.getMessage());
      return old;
    }
  }
}
