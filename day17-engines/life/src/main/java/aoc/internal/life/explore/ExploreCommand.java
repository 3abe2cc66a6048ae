package aoc.internal.life.explore;

import aoc.api.BadInputException;
import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.PuzzleId;
import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.internal.kit.Child;
import aoc.internal.kit.Json;
import aoc.internal.life.jobs.SeedFile;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code aoc life explore}. */
@Command(name = "explore", description = "Open a page that shows a seed in 2 to 100 dimensions.")
public final class ExploreCommand implements Callable<ExitStatus> {
  private static final PuzzleId CONWAY_CUBES = new PuzzleId(2020, 17);
  private static final int MAX_PORT = 65_535;

  private final Context context;

  @Parameters(paramLabel = "FILE", arity = "0..1", description = SeedFile.HELP)
  private @Nullable String file;

  @Option(names = "--rule", paramLabel = "RULE", description = SeedFile.RULE_HELP)
  private @Nullable String rule;

  @Option(names = "--port", paramLabel = "N", description = "Default: any free port.")
  private int port;

  @Option(names = "--no-open", description = "Print the address, but start no browser.")
  private boolean noOpen;

  public ExploreCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() throws IOException {
    if (port < 0 || port > MAX_PORT) {
      throw new BadInputException("--port must be from 0 to " + MAX_PORT + ", not " + port);
    }
    Job first =
        file == null
            ? Job.of(Seeds.first(), 2, 0).withRule(rule == null ? Rule.CONWAY : SeedFile.rule(rule))
            : SeedFile.read(file, rule, context);
    Seeds.requireDrawable(first.seed());
    Api api = new Api(first, () -> context.input(CONWAY_CUBES));
    try (Server server = new Server(port, api, context.err())) {
      String address = server.address();
      context
          .out()
          .println(
              switch (context.format()) {
                case JSON -> Json.object().put("url", address).toString();
                case PLAIN -> address;
                case TEXT -> "The explorer is at " + address + " (Ctrl-C stops it)";
              });
      context.out().flush();
      if (!noOpen) {
        open(server.oneTimeAddress());
      }
      new CountDownLatch(1).await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return ExitStatus.OK;
  }

  /** Asks the system, because {@code java.awt.Desktop} is missing from a headless JDK. */
  private void open(String address) throws InterruptedException {
    String system = System.getProperty("os.name", "");
    List<String> opener =
        system.startsWith("Windows")
            ? List.of("rundll32", "url.dll,FileProtocolHandler", address)
            : List.of(system.startsWith("Mac") ? "open" : "xdg-open", address);
    boolean opened;
    try {
      opened = Child.succeeds(new ProcessBuilder(opener));
    } catch (IOException e) {
      opened = false;
    }
    if (!opened) {
      context.err().println("No browser could be started; open the address yourself.");
      context.err().flush();
    }
  }
}
