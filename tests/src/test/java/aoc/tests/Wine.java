package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A scratch Windows, as Wine plays it, with a JDK, a Python, and the zip unpacked on its PATH. */
final class Wine {
  /** It has each kind of character that trips up a batch file. */
  static final String INSTALLATION = "C:\\Jeux (x86) & caf\u00e9! aoc";

  /** Where .ci/run puts the Windows builds of the JDK and of Python. */
  private static final Path TOOLS =
      Path.of(System.getProperty("aoc.windowsTools", Aoc.CHECKOUT + "/.mvn/target/windows"));

  private static final Path JDK = TOOLS.resolve("Library/lib/jvm");

  private final Path root;
  private final Aoc host;

  /** Skips the test if something is missing, unless {@code aoc.requireWine} is set. */
  Wine(Path root) throws Exception {
    this.root = root;
    this.host = new Aoc(root);
    require(host.shell("sh", "command -v wine").exit() == 0, "wine is not on the PATH");
    require(Files.exists(JDK.resolve("bin/java.exe")), "there is no JDK for Windows in " + TOOLS);
    equip(host);
    host.environment.put("ZIP", Aoc.DISTRIBUTION + "-" + version() + ".zip");
    host.environment.put("JAR", System.getProperty("java.home") + "/bin/jar");
    // The server stays up between commands, but not for long if these tests are killed.
    Path script =
        host.write(
            "boot",
            """
            set -e
            mkdir "$WINEPREFIX"; wineserver -p60; wine wineboot --init
            installation='%s'
            "$JAR" xf "$ZIP"; mv aoc-* "$WINEPREFIX/drive_c/${installation#???}"
            wine reg add 'HKCU\\Environment' /v PATH /d "$installation\\\\bin" /f >&2
            wine cmd /c aoc --version
            """
                .formatted(INSTALLATION));
    Aoc.Run run = host.shell("sh", ". '" + script + "'");
    assertThat(run.out()).as("%s", run).isEqualTo("aoc " + version() + "\n");
  }

  /** Makes a test's commands find this Windows, and its store keep its place. */
  void equip(Aoc aoc) {
    aoc.atFullSpeed();
    aoc.environment.putAll(
        Map.of(
            "WINEPREFIX", root.resolve("windows").toString(),
            "WINEDEBUG", "-all",
            "WINEDLLOVERRIDES", "mscoree,mshtml,winemenubuilder.exe=", // No downloads, no menus.
            "WINEPATH", path(TOOLS),
            "HOME", root.toString(),
            "DISPLAY", "",
            "LC_ALL", "C.UTF-8",
            "JAVA_HOME", path(JDK),
            "AOC_HOME", path(aoc.store())));
  }

  /** A file's name under Wine, whose drive Z is the whole file system. */
  static String path(Path file) {
    return "Z:" + file.toAbsolutePath().toString().replace('/', '\\');
  }

  /** Ends every process of this Windows, and of no other. */
  void shutDown() throws Exception {
    host.shell("sh", "wineserver -k; wineserver -w; rm -rf \"$WINEPREFIX\"");
  }

  private static String version() throws IOException {
    return Files.readString(Aoc.DISTRIBUTION.resolve("build.txt")).split(" ", -1)[0];
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      assertThat(Boolean.getBoolean("aoc.requireWine")).withFailMessage(problem).isFalse();
      System.err.println("Skipping the Windows tests: " + problem + "; .ci/run installs it");
      abort(problem);
    }
  }
}
