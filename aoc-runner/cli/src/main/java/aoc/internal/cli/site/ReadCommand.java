package aoc.internal.cli.site;

import aoc.api.BadInputException;
import aoc.api.PuzzleId;
import aoc.internal.cli.common.BuiltInCommand;
import aoc.internal.cli.common.PuzzleArguments;
import aoc.internal.core.host.Terminal;
import aoc.internal.kit.Json;
import aoc.internal.kit.Report;
import aoc.internal.site.Downloads;
import aoc.internal.site.Page;
import aoc.internal.site.PageMarkdown;
import aoc.internal.site.PageText;
import java.util.concurrent.Callable;
import javax.inject.Inject;
import javax.inject.Provider;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code aoc read}. */
@CommandLine.Command(description = "Show a puzzle's text.")
public final class ReadCommand implements BuiltInCommand, Callable<Report> {
  @Mixin PuzzleArguments which = new PuzzleArguments();

  @Option(names = "--refresh", description = "Fetch the page again.")
  boolean refresh;

  @Option(names = "--offline", description = "Show only what is cached.")
  boolean offline;

  @Option(names = "--markdown", description = "Write it as Markdown.")
  boolean markdown;

  private final Provider<Downloads> downloads;
  private final Terminal terminal;

  @Inject
  ReadCommand(Provider<Downloads> downloads, Terminal terminal) {
    this.downloads = downloads;
    this.terminal = terminal;
  }

  @Override
  public Report call() {
    Page page = page(which.puzzle());
    if (markdown) {
      String text = PageMarkdown.render(page);
      return Report.text(out -> out.println(text)).json(() -> Json.object().put("text", text));
    }
    return Report.text(out -> out.println(PageText.render(page, terminal.colour())))
        .plain(out -> out.println(PageText.plain(page)))
        .json(() -> Json.object().put("text", PageText.plain(page)));
  }

  private Page page(PuzzleId puzzle) {
    if (offline) {
      return downloads
          .get()
          .cached(puzzle)
          .orElseThrow(() -> new BadInputException("the page of " + puzzle + " is not cached"));
    }
    return downloads.get().textEvenIfOld(puzzle, refresh);
  }
}
