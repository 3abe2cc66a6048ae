package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import aoc.tests.Aoc.Run;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The program on another JDK, or on one that the environment gives options of its own. */
@FullOnly
class OtherJavaTest extends AtFullSpeed {
  @ParameterizedTest
  @CsvSource({
    "_JAVA_OPTIONS, -XX:+UseG1GC",
    "JAVA_TOOL_OPTIONS, -XX:VMOptionsFile=options",
    "JDK_JAVA_OPTIONS, @options",
    "AOC_JAVA_OPTS, -XX:+UseParallelGC"
  })
  void startsWithAnotherCollector(String variable, String option) throws Exception {
    aoc.ok("--version"); // The archive is made in another folder, which has no such file.
    aoc.write("options", "-XX:+UseG1GC");
    aoc.environment.put(variable, option);

    aoc.ok("--version");
  }

  @ParameterizedTest
  @ValueSource(strings = {"_JAVA_OPTIONS", "JDK_JAVA_OPTIONS"})
  void soDoTheWorkerAndAJavaProgram(String variable) throws Exception {
    aoc.write(
        "Seven.java",
        "public class Seven { public static void main(String[] a) { System.out.println(7); } }");
    aoc.write(
        "aoc.toml",
        "[[program]]\nname = 'seven'\nyear = 2026\nday = 1\nfiles = 'Seven.java'\nmain = 'Seven'\n");
    aoc.write("input.txt", "x");
    aoc.environment.put(variable, "-XX:+UseG1GC");

    assertThat(aoc.ok("run 2026 1 --part 1 --input input.txt --timeout 600 --format plain").out())
        .isEqualTo("7\n");
  }

  @Test
  void aShimsNewJdkGetsAnArchiveAndBenchesWithoutWarnings() throws Exception {
    Optional<File> newer = newerJdk();
    assumeTrue(newer.isPresent(), "no JDK 25 or later is installed beside this one");
    aoc.write("shims/java", "#!/bin/sh\nexec \"$CHOSEN/bin/java\" \"$@\"\n")
        .toFile()
        .setExecutable(true);
    aoc.environment.remove("JAVA_HOME");
    // A copy, since other tests are using the distribution's own archive.
    aoc.shell(
        "sh",
        "mkdir copy; to=$PWD/copy; cd '"
            + Aoc.DISTRIBUTION
            + "'; cp -R bin lib training build.txt \"$to\"");
    String launcher = "PATH=$PWD/shims:$PATH copy/bin/aoc ";
    aoc.environment.put("CHOSEN", System.getProperty("java.home"));
    assertThat(aoc.shell("sh", launcher + "--version").exit()).isZero();

    aoc.environment.put("CHOSEN", newer.get().toString());
    aoc.shell("sh", "AOC_JAVA_OPTS=-Xlog:class+load:file=classes.log " + launcher + "list 2020 1");
    assertThat(aoc.folder.resolve("classes.log"))
        .content()
        .contains("picocli.CommandLine source: shared objects file");

    Run bench = aoc.shell("sh", launcher + "bench 2016 9 --part 1 --quick");
    assertThat(bench.exit()).as("%s", bench).isZero();
    assertThat(bench.err()).doesNotContain("WARNING");
  }

  private static Optional<File> newerJdk() {
    Path home = Path.of(System.getProperty("java.home"));
    return Arrays.stream(home.resolve("..").toFile().listFiles())
        .filter(jdk -> !jdk.getName().equals("" + home.getFileName()))
        .filter(jdk -> jdk.getName().matches("\\D*(2[5-9]|[3-9]\\d)\\b.*"))
        .filter(jdk -> Files.isExecutable(jdk.toPath().resolve("bin/javac")))
        .findFirst();
  }
}
