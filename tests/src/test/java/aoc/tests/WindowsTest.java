package aoc.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The zip's {@code aoc.cmd} on a JDK for Windows, under {@link Wine}. */
@FullOnly
class WindowsTest extends EndToEnd {
  private static final String TOKEN = "ab12".repeat(32);
  private static final String GLIDER = ".#.\r\n..#\r\n###\r\n";
  private static final String INPUT = "profiles/default/inputs/2020/17.txt";

  private static @Nullable Wine wine;

  private final List<String> cookies = new CopyOnWriteArrayList<>();
  private HttpServer site;

  @BeforeAll
  static void boot(@TempDir Path root) throws Exception {
    wine = new Wine(root);
  }

  @AfterAll
  static void shutDown() throws Exception {
    if (wine != null) {
      wine.shutDown();
    }
  }

  @BeforeEach
  void openSite() throws IOException {
    requireNonNull(wine).equip(aoc);
    site =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
    site.createContext("/", this::serve);
    site.start();
    aoc.environment.put("AOC_SITE_URL", "http://127.0.0.1:" + site.getAddress().getPort());
    aoc.environment.put("AOC_REQUEST_SPACING", "0");
    aoc.environment.put("AOC_CONTACT", "elf@example.invalid");
  }

  @AfterEach
  void closeSite() {
    site.stop(0);
  }

  @Test
  void keepsAnInputInLocalAppDataAndRunsIt() throws Exception {
    aoc.environment.remove("AOC_HOME");
    aoc.write("glider.txt", GLIDER);
    cmd(
        0,
        "cp glider.txt 'mon entr\u00e9e.txt'; aoc input add 2020 17 'mon entr\u00e9e.txt' && rm mon*");

    assertThat(cmd(0, "aoc run 2020 17 --format plain").out()).isEqualTo("112\n848\n");
    assertThat(cmd(0, "aoc doctor").out())
        .contains(" in " + Wine.INSTALLATION + "\n", "\\AppData\\Local\\aoc\n", "plugin bundled")
        .doesNotContain("\r");
    assertThat(cmd(2, "aoc input add 2020 17 glider.txt --profile Default").err())
        .contains("cannot tell it from 'default'");
    assertThat(cmd(2, "aoc input add 2020 17 glider.txt --profile nul").err())
        .contains("Windows reserves that name");
  }

  @Test
  void verifiesAWorkspaceWhoseNameIsOutsideTheCodePage() throws Exception {
    cmd(0, "aoc new 2026 1");
    assertThat(aoc.folder.resolve("src/year2026/Day01.java")).exists();
    aoc.addSolver("Works", "", SEVEN);
    aoc.addSolver("Wrong", "", "return Answer.of(8);");
    aoc.write("aoc.toml", program("snake", "import sys; print(len(sys.stdin.read()) + 5)"));

    Run run =
        cmd(
            1,
            "cp -r . ../\u0141\u00f3d\u017a; cd ../\u0141*; trap 'rm -r \"$PWD\"' EXIT; aoc verify 2026 1 --format json");

    assertThat(run.byEngine("status").get("works")).contains("pass");
    assertThat(run.byEngine("status").get("snake")).contains("pass");
    assertThat(run.byEngine("status").get("wrong")).contains("fail");
  }

  @Test
  void aTimeoutKillsAProgramAndItsChild() throws Exception {
    aoc.addSolver("Works", "", SEVEN);
    aoc.write("child.py", "import time; open('started', 'w').close(); time.sleep(300)");
    aoc.write(
        "aoc.toml",
        program(
                "hangs",
                "import subprocess, sys; subprocess.run([sys.executable, 'child.py', '%s'])"
                    .formatted(site.getAddress().getPort()))
            + "in-place = true\n");

    Run run = cmd(1, "aoc verify 2026 1 --timeout 6 --format json");

    assertThat(run.byEngine("status")).isEqualTo(Map.of("hangs", "timeout", "works", "pass"));
    assertThat(aoc.folder.resolve("started")).exists();
    // Wine's processes are this machine's too. The port tells ours from those of another build.
    Aoc.await(
        () ->
            aoc.shell(
                        "sh",
                        "grep -qsa 'child[.]py.*%s' /proc/[0-9]*/cmdline"
                            .formatted(site.getAddress().getPort()))
                    .exit()
                != 0);
  }

  @Test
  void logsInAndFetches() throws Exception {
    cmd(0, "wine cmd /c 'echo " + TOKEN + "| aoc login'");
    cmd(0, "aoc input fetch 2020 17");

    assertThat(cookies).isNotEmpty().containsOnly("session=" + TOKEN);
    assertThat(aoc.store().resolve(INPUT)).hasContent(GLIDER);
    // Wine turns an access-control list into a mode, and a file without one is open to all.
    assertThat(Files.getPosixFilePermissions(aoc.store().resolve("profiles/default/token")))
        .doesNotContain(PosixFilePermission.OTHERS_READ);

    site.stop(0);
    cmd(3, "aoc input fetch 2020 18");
  }

  @Test
  void waitsToReplaceAFileThatAnotherProgramHasOpen() throws Exception {
    aoc.write("report.xml", "<testsuites/>");
    // It lets go a moment after the draft of the new file appears.
    aoc.write(
        "hold.py",
        """
        import glob, time
        with open('report.xml'):
            open('held', 'w').close()
            while not glob.glob('.*.tmp'): time.sleep(0.01)
            time.sleep(1)
        """);
    cmd(
        0,
        "wine python hold.py 2>&1 | cat & until [ -e held ]; do sleep 0.1; done; aoc verify 2020 1 --junit report.xml");
    assertThat(aoc.folder.resolve("report.xml")).content().contains("<testcase");
  }

  @Test
  void aConsoleHidesTheTokenAndPassesSingleKeys() throws Exception {
    aoc.environment.put("TERM", "xterm");
    // Wine's console has its own echo, and turns the terminal's off only after the prompt shows.
    Aoc.Running console =
        aoc.open(
            List.of(
                "script",
                "-qefc",
                "stty cols 200 rows 50 -echo -icrnl; wine cmd /c 'aoc login && aoc start 2020 17'",
                "/dev/null"));
    try {
      await(console, () -> Files.readString(console.out()).contains("hidden"));
      console.type(TOKEN + "\r");
      // Not a line of the screen, which Wine may send in pieces when it is redrawn.
      await(console, () -> Files.exists(aoc.store().resolve(INPUT)));
      console.type("q");
      await(console, () -> !console.process().isAlive());

      Run run = console.finish();
      assertThat(run.exit()).isZero();
      assertThat(run.out()).doesNotContain("ab12");
      assertThat(cookies).containsOnly("session=" + TOKEN);
    } finally {
      console.process().descendants().forEach(ProcessHandle::destroyForcibly);
      console.process().destroyForcibly();
    }
  }

  @Test
  void theCheckoutsLauncherBuildsOnceAndSaysWhatIsMissing() throws Exception {
    Files.copy(Aoc.CHECKOUT.resolve("aoc.cmd"), aoc.folder.resolve("aoc.cmd"));
    assertThat(cmd(2, "aoc").err()).contains("Maven is missing");

    aoc.environment.put("WINEPATH", Wine.path(aoc.folder.resolve("tools")));
    aoc.write("tools/mvn.cmd", "@echo no luck\r\n@exit /b 1\r\n");
    assertThat(cmd(3, "aoc").err()).contains("no luck", "the build failed");

    aoc.write("aoc-runner/dist/target/aoc/bin/aoc.cmd", "@echo ran %1\r\n@exit /b 7\r\n");
    aoc.write("tools/mvn.cmd", "@echo built>>builds\r\n@exit /b 0\r\n");
    assertThat(cmd(7, "aoc first; aoc 'a b'").out().lines())
        .containsExactly("ran first", "ran \"a b\"");
    assertThat(Files.readAllLines(aoc.folder.resolve("builds"))).hasSize(1);
  }

  @Test
  void startsWithAnotherCollector() throws Exception {
    aoc.write("options", "-XX:+UseG1GC");
    cmd(0, "export _JAVA_OPTIONS=-XX:+UseG1GC; aoc --version");
    cmd(0, "export JDK_JAVA_OPTIONS=@options; aoc --version");
    cmd(0, "export AOC_JAVA_OPTS='\"-XX:+UseParallelGC\"'; aoc --version");
  }

  @Test
  void saysThatJavaIsMissing() throws Exception {
    aoc.environment.put("JAVA_HOME", "C:\\nowhere");
    assertThat(cmd(2, "aoc --version").err()).contains("Java is missing");
  }

  /** Runs a shell script in which {@code aoc} is Windows's, and checks its exit code. */
  private Run cmd(int exit, String script) throws Exception {
    // As a file, since this JVM's locale may not let an argument hold an accent.
    Path file =
        Files.writeString(
            aoc.scratch.resolve("script"), "aoc() { wine cmd /c aoc \"$@\"; }\n" + script);
    Run run = aoc.shell("sh", ". '" + file + "'");
    assertThat(run.exit()).as("%s: %s", script, run).isEqualTo(exit);
    return run;
  }

  private static String program(String name, String python) {
    return """
        [[program]]
        name = "%s"
        year = 2026
        day = 1
        parts = [1]
        command = ["python3", "-c", "%s"]
        """
        .formatted(name, python);
  }

  /** Waits for something to happen in a console, and shows its screen if that never does. */
  private static void await(Aoc.Running console, Callable<Boolean> event) throws Exception {
    Instant end = Instant.now().plusSeconds(50);
    Aoc.await(() -> event.call() || !console.process().isAlive() || Instant.now().isAfter(end));
    assertThat(event.call()).as("the screen: %s", Files.readString(console.out())).isTrue();
  }

  private void serve(HttpExchange exchange) throws IOException {
    cookies.add(exchange.getRequestHeaders().getFirst("Cookie"));
    byte[] body =
        (exchange.getRequestURI().getPath().endsWith("input")
                ? GLIDER
                : "<div class='user'>elf</div><main><code>ownerproof-7-1-ff</code><article class='day-desc'><h2>Cubes</h2></article></main>")
            .getBytes(UTF_8);
    exchange.sendResponseHeaders(200, body.length);
    try (exchange) {
      exchange.getResponseBody().write(body);
    }
  }
}
