package aoc.tests;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PluginsTest extends EndToEnd {
  private static final String SOLVER = "aoc.api.Solver";

  @FullOnly
  @ParameterizedTest
  @ValueSource(strings = {"new plugin fresh-1", "new plugin fresh-1 --cube-engine"})
  void aNewProjectBuildsByTheStepsThatItPrints(String line) throws Exception {
    // Maven gets a repository of its own, filled from this build's, so the test stays offline and
    // leaves no trace.
    Path settings =
        aoc.write(
            "settings.xml",
            "<settings><localRepository>%s</localRepository><mirrors><mirror><id>local</id><mirrorOf>central</mirrorOf><url>%s</url></mirror></mirrors></settings>"
                .formatted(
                    aoc.scratch.resolve("m2"),
                    Path.of(System.getProperty("aoc.localRepository")).toUri()));
    aoc.environment.put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1");
    String steps = aoc.ok(line).out().lines().skip(1).collect(joining("\n"));
    Run built =
        aoc.shell("sh", "set -e; mvn() { command mvn -B -s '" + settings + "' \"$@\"; }\n" + steps);
    assertThat(built.exit())
        .as("%s", built.out().lines().filter(text -> text.contains("ERROR")).toList())
        .isZero();
    assertThat(built.out()).containsPattern("Tests run: [1-9]").contains("OK: ");

    String run = "run " + (line.contains("cube") ? "2020 17" : "2021 1") + " --format json";
    assertThat(aoc.ok(run).byEngine("status")).containsOnlyKeys("fresh-1");
    assertThat(aoc.ok("plugin list --format plain").out()).startsWith("fresh-1\tfresh-1");
    aoc.ok("plugin remove fresh-1");
    assertThat(aoc.run(run).out()).doesNotContain("fresh-1");
    assertThat(aoc.run(line).exit()).isEqualTo(2);
  }

  @Test
  void brokenPluginsAreNamedWhileTheRestRun() throws Exception {
    Path plugins = Files.createDirectories(aoc.store().resolve("plugins"));
    Path mixed =
        Jars.build(
            aoc.scratch.resolve("mixed.jar"),
            Map.of(
                "Base", "public class Base {}",
                "Orphan",
                    Aoc.solver("Orphan", 1, "", SEVEN)
                        .replace("implements", "extends Base implements"),
                "Throws", Aoc.solver("Throws", 1, "throw new Exception(\"no luck\");", SEVEN),
                "Works", Aoc.solver("Works", 1, "", SEVEN),
                "Twin", Aoc.solver("Twin", 1, "", SEVEN).replace("\"twin\"", "\"works\"")),
            SOLVER,
            List.of("Absent", "Orphan", "Throws", "Works", "Twin"),
            "Base");
    aoc.ok("plugin add", mixed);
    Files.write(plugins.resolve("cut.jar"), Arrays.copyOf(Files.readAllBytes(mixed), 500));
    assertThat(aoc.run("plugin add", plugins.resolve("cut.jar")).exit()).isEqualTo(2);

    String[] complaints = {
      "cut.jar is not a whole jar",
      "Absent not found",
      "the class Base is missing",
      "Throws did not load: Exception: no luck",
      "'works' of Twin is a duplicate"
    };
    assertThat(aoc.ok("run 2026 1").err()).contains(complaints);
    Run verify = aoc.run("verify 2026 --format json");
    assertThat(verify.exit()).isEqualTo(1);
    assertThat(verify.byEngine("status")).isEqualTo(Map.of("works", "pass"));
    assertThat(aoc.run("doctor").out()).contains(complaints);
  }

  /** The library is one that the host has too, in yet another version. */
  @Test
  void pluginsBundleTheirOwnVersionsOfALibrary() throws Exception {
    for (int version = 1; version <= 2; version++) {
      String name = "User" + version;
      Jars.build(
          aoc.folder.resolve("v" + version + ".jar"),
          Map.of(
              "Jsoup",
              "package org.jsoup; public class Jsoup { public static int version() { return "
                  + version
                  + "; } }",
              name,
              Aoc.solver(name, 1, "", "return Answer.of(org.jsoup.Jsoup.version());")),
          SOLVER,
          List.of(name));
    }
    assertThat(
            aoc.run("run 2026 1 --engine all --plugin v1.jar --plugin v2.jar --format json")
                .byEngine("answer"))
        .isEqualTo(Map.of("user1", "1", "user2", "2"));
  }

  @Test
  void aPluginAddsACommandButCannotTakeABuiltInName() throws Exception {
    String command =
        """
        import aoc.api.*;
        public class NAME implements Command {
          public String name() { return "NAME"; }
          public String summary() { return "Echoes."; }
          public ExitStatus run(java.util.List<String> args, Context context) {
            context.out().println(args + " " + context.format());
            return ExitStatus.OK;
          }
        }""";
    Path jar =
        Jars.build(
            aoc.scratch.resolve("echo.jar"),
            Map.of("echo", command.replace("NAME", "echo"), "run", command.replace("NAME", "run")),
            "aoc.api.Command",
            List.of("echo", "run"));
    Run echo = aoc.ok("echo a --format json --b --plugin", jar);
    assertThat(echo.out()).isEqualTo("[a, --b] JSON\n");
    assertThat(echo.err()).contains("the command name 'run' of run is taken");
  }
}
