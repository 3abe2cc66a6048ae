package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.tests.Aoc.Run;
import aoc.tests.Aoc.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HostileSolversTest extends AtFullSpeed {
  private static final String SPIN = "while (true) {}";

  /**
   * Starts a child, and a grandchild whose parent exits, and writes down their ids and the
   * worker's.
   */
  private static final String SPAWN =
      """
      new ProcessBuilder("sh", "-c", "(sleep 300 & echo $! >> ids); echo $$ $PPID >> ids; mv ids pids; exec sleep 300").start();
      while (!new java.io.File("pids").exists()) { Thread.sleep(10); }
      """;

  @Test
  void eachCostsOneResult() throws Exception {
    aoc.addSolver("Loops", "", SPIN);
    aoc.addSolver("LoopsEarly", SPIN, SEVEN);
    aoc.addSolver("Exits", "", "System.exit(0); " + SEVEN);
    aoc.addSolver("ExitsEarly", "System.exit(0);", SEVEN);
    aoc.addSolver("Halts", "", "Runtime.getRuntime().halt(9); " + SEVEN);
    aoc.addSolver("Overflows", "", "return part1(input);");
    aoc.addSolver(
        "Hoards",
        "",
        "var all = new java.util.ArrayList<long[]>(); while (true) { all.add(new long[9999]); }");
    aoc.addSolver(
        "Prints",
        "System.out.println(\"{\");",
        """
        System.out.println("noise");
        new java.io.FileOutputStream(java.io.FileDescriptor.out).write(new byte[] {'r', 'a', 'w', 0});
        System.in.read();
        Thread.currentThread().interrupt();
        """
            + SEVEN);
    aoc.addSolver("Works", "", SEVEN);

    Run run = aoc.run("verify 2026 --timeout 4 --heap 128m --format json --junit report.xml");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.byEngine("status"))
        .isEqualTo(
            Map.of(
                "loops",
                "timeout",
                "exits",
                "error",
                "halts",
                "error",
                "overflows",
                "error",
                "hoards",
                "error",
                "prints",
                "pass",
                "works",
                "pass"));
    Map<String, String> messages = run.byEngine("message");
    assertThat(messages.get("exits")).contains("System.exit(0)");
    assertThat(messages.get("hoards")).contains("out of memory");
    assertThat(messages.get("overflows")).contains("StackOverflowError (Overflows.java:7)");
    assertThat(run.err())
        .contains(
            "LoopsEarly did not load: killed after",
            "s (LoopsEarly.java:3)",
            "ExitsEarly did not load: called System.exit",
            "noise",
            "raw");
    assertThat(aoc.folder.resolve("report.xml")).content().contains("errors=\"7\"");
  }

  @Test
  void aTimeoutNamesThePythonLineAndTheUsersOwnStartUpFileStillLoads() throws Exception {
    aoc.write(
        "aoc.toml",
        """
        [[program]]
        year = 2026
        name = "python"
        files = "day{dd}.py"
        command = ["python3", "{file}"]
        """);
    aoc.write("day01.py", "import builtins, time\nbuiltins.customised\ntime.sleep(600)\n");
    Path own = aoc.write("own/sitecustomize.py", "import builtins\nbuiltins.customised = True\n");
    aoc.environment.put("PYTHONPATH", "" + own.getParent());
    aoc.write("input.txt", "1\n");

    Run run = aoc.run("run 2026 1 --part 1 --input input.txt --timeout 2");

    assertThat(run.out()).contains("killed after 2 s (day01.py:3)");
  }

  @Test
  void withoutAWorkerAnExitOrAFullHeapIsStillAFailure() throws Exception {
    aoc.addSolver("Exits", "", "System.exit(0); " + SEVEN);
    aoc.addSolver("Hoards", "", "return Answer.of(new long[1 << 28].length);");
    aoc.environment.put("AOC_JAVA_OPTS", "-Xmx128m");
    assertThat(aoc.run("run 2026 1 --engine exits").exit()).isEqualTo(1);
    Run full = aoc.run("run 2026 1 --engine hoards");
    assertThat(full.exit()).isEqualTo(1);
    assertThat(full.out() + full.err()).contains("out of memory").doesNotContain("\tat ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"timeout", "TERM", "KILL"})
  void nothingIsLeftRunningAfter(String ending) throws Exception {
    assumeTrue(Files.isDirectory(Path.of("/proc/self")), "orphans can be traced only on Linux");
    aoc.addSolver("Spawns", "", SPAWN + SPIN);
    Running running = aoc.start("run 2026 1 --timeout", ending.equals("timeout") ? 3 : 100);
    Path pids = aoc.folder.resolve("pids");
    Aoc.await(() -> Files.exists(pids));
    if (!ending.equals("timeout")) {
      aoc.shell("sh", "kill -" + ending + " " + running.process().pid());
    }
    assertThat(running.finish().exit()).isNotZero();
    List<String> ids = List.of(Files.readString(pids).strip().split("\\s+", -1));
    assertThat(ids).hasSize(3);
    Aoc.await(() -> ids.stream().noneMatch(HostileSolversTest::isRunning));
  }

  /** A zombie, which nobody may reap in a container, has no command line. */
  private static boolean isRunning(String pid) {
    try {
      return Files.readAllBytes(Path.of("/proc", pid, "cmdline")).length > 0;
    } catch (IOException gone) {
      return false;
    }
  }
}
