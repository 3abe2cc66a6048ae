package aoc.internal.cli;

import static java.util.stream.Collectors.joining;

import aoc.internal.cli.common.ExitGuard;
import aoc.internal.cli.common.Surroundings;
import aoc.internal.core.catalog.PluginLoader;
import aoc.internal.core.workspace.Debugging;
import aoc.internal.kit.Installation;
import aoc.internal.store.Hashes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The {@code aoc} program. */
public final class Main {
  /** As the launcher's, since deep recursion is common in solvers. */
  private static final long STACK_BYTES = 64 << 20;

  private Main() {}

  public static void main(String[] args) {
    Hashes.prepare();
    ExitGuard guard = ExitGuard.install();
    guard.exit(new Cli(Surroundings.real(Path.of(""))).run(List.of(args)));
  }

  /** Called by name from {@code Day.launch}, in a JVM that no launcher has set up. */
  public static void runInIde(Path workspace, ClassLoader classes, List<String> args)
      throws IOException, InterruptedException {
    List<Path> jars = PluginLoader.jarsIn(Installation.folder().resolve("lib"));
    System.setProperty(
        "java.class.path", jars.stream().map(Path::toString).collect(joining(File.pathSeparator)));
    Debugging.startedBy(classes);
    ExitGuard guard = ExitGuard.install();
    Thread runner =
        new Thread(
            null,
            () -> guard.exit(new Cli(Surroundings.real(workspace)).run(args)),
            "aoc",
            STACK_BYTES);
    runner.start();
    runner.join();
  }
}
