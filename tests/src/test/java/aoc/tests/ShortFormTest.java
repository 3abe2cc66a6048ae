package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** A day in the short form, in the user's own tools. */
class ShortFormTest extends EndToEnd {
  private static final String JDK = System.getProperty("java.home") + "/bin/";

  private void solve(String folder, String statement) throws Exception {
    Path source = aoc.folder.resolve(folder + "/year2026/Day01.java");
    Files.writeString(
        source, Files.readString(source).replaceFirst("return Answer.unsolved\\(\\);", statement));
    aoc.ok("input add 2026 1", aoc.write("in.txt", "5\n"));
  }

  @Test
  void aCopyOfTheGeneratedFileIsAnotherDay() throws Exception {
    aoc.ok("new 2026 1");
    String generated = Files.readString(aoc.folder.resolve("src/year2026/Day01.java"));
    assertThat(generated.lines()).hasSizeLessThanOrEqualTo(18);
    aoc.write(
        "src/year2026/Day02.java",
        generated
            .replace("Day01", "Day02")
            .replaceFirst("Answer.unsolved\\(\\)", "input.line().toInt()"));

    assertThat(aoc.ok("run 2026 2 --part 1 --format plain --input", aoc.write("in.txt", "5")).out())
        .isEqualTo("5\n");
  }

  @FullOnly
  @Test
  void jdbStopsInASolverThatAnIdeStartedAndInOneThatWaitsForIt() throws Exception {
    aoc.ok("new 2026 1");
    solve("src", "return input.line().toInt() * 2;");
    assertThat(
            aoc.shell(
                    "sh", JDK + "javac -g -cp .aoc/aoc-api.jar -d .aoc/ide src/year2026/Day01.java")
                .exit())
        .isZero();
    String ide = "-classpath .aoc/ide:.aoc/aoc-api.jar year2026.Day01";
    assertThat(aoc.shell("sh", JDK + "java " + ide).out()).contains("part 1 (profile default): 10");
    stopAtBreakpoint(ide, "run");

    Aoc.Running waiting = aoc.start("run 2026 1 --debugger 0");
    try {
      Pattern address = Pattern.compile("at address: (\\d+)\n");
      Aoc.await(() -> address.matcher(Files.readString(waiting.err())).find());
      stopAtBreakpoint(
          "-attach localhost:"
              + address
                  .matcher(Files.readString(waiting.err()))
                  .results()
                  .findFirst()
                  .orElseThrow()
                  .group(1),
          "cont");
      assertThat(waiting.finish().out()).contains("part 1 (profile default): 10");
    } finally {
      waiting.process().destroy();
    }
  }

  private void stopAtBreakpoint(String arguments, String go) throws Exception {
    Aoc.Running jdb = aoc.open(List.of("sh", "-c", "exec " + JDK + "jdb " + arguments));
    try {
      Aoc.await(() -> Files.readString(jdb.out()).contains(go.equals("run") ? "> " : "main[1]"));
      jdb.type("stop at year2026.Day01:10\n" + go + "\n");
      Aoc.await(() -> Files.readString(jdb.out()).contains("line=10") || !jdb.process().isAlive());
      assertThat(jdb.out()).content().contains("year2026.Day01.part1(), line=10");
      jdb.type("cont\n");
      jdb.finish();
    } finally {
      jdb.process().destroy();
    }
  }

  @Test
  void aFreshCloneGetsItsIdeFilesBackWithItsLibraries() throws Exception {
    aoc.ok("new 2026 1");
    Jars.build(
        Files.createDirectories(aoc.folder.resolve("lib")).resolve("a&b.jar"),
        Map.of("Util", "public class Util {}"),
        "none",
        List.of());
    aoc.shell("sh", "rm -r .aoc .classpath .project");

    aoc.ok("list 2026");

    assertThat(aoc.folder.resolve(".classpath")).content().contains("path=\"lib/a&amp;b.jar\"");
    assertThat(List.of(".project", ".aoc/aoc-api-sources.jar", ".aoc/installation"))
        .allSatisfy(name -> assertThat(aoc.folder.resolve(name)).exists());

    Path classPath = aoc.folder.resolve(".classpath");
    String mine = "<!-- Mine -->\t<classpathentry kind=\"src\" path=\"mine\"/>";
    Files.writeString(
        classPath, Files.readString(classPath).replace("</classpath>", mine + "</classpath>"));
    Files.move(aoc.folder.resolve("lib/a&b.jar"), aoc.folder.resolve("lib/c.jar"));
    aoc.ok("list 2026");
    assertThat(classPath).content().contains(mine, "lib/c.jar").doesNotContain("b.jar");
  }

  @Test
  void aMavenProjectKeepsItsLayoutItsResourcesAndItsTemplate() throws Exception {
    aoc.write("pom.xml", "<project/>");
    aoc.write("src/main/resources/bonus.txt", "abc");
    aoc.write(
        "Day.java.template",
        "\uFEFFpackage {{package}};\r\nimport aoc.api.*;\r\npublic class {{class}} extends aoc.toolkit.Day { public Object part1(Input in) throws Exception { return Answer.unsolved(); } }");

    assertThat(aoc.ok("new 2026 1").out()).contains("<systemPath>");
    solve(
        "src/main/java",
        "return getClass().getResourceAsStream(\"/bonus.txt\").readAllBytes().length;");

    assertThat(aoc.ok("run 2026 1 --format plain").out()).isEqualTo("3\n");
  }

  @Test
  void librariesAreResolvedOnceAndCompilerOptionsApply() throws Exception {
    Path jar =
        Jars.build(
            aoc.scratch.resolve("util.jar"),
            Map.of(
                "Util",
                "package util; public class Util { public static int seven() { return 7; } }"),
            "none",
            List.of());
    Path maven =
        aoc.write(
            "../tools/mvn",
            "#!/bin/sh\ngrep -q '<artifactId>util</artifactId>' pom.xml && mkdir jars && cp '"
                + jar
                + "' jars\n");
    assertThat(maven.toFile().setExecutable(true)).isTrue();
    aoc.environment.put("PATH", maven.getParent() + ":" + aoc.environment.get("PATH"));
    aoc.ok("new 2026 1");
    aoc.write(
        "aoc.toml", "libraries = ['example:util:1.0']\ncompiler-options = ['--enable-preview']\n");
    // A pattern in a switch is a preview feature of Java 17.
    solve(
        "src",
        "Object seven = util.Util.seven(); return switch (seven) { case Integer n -> n; default -> 0; };");

    assertThat(aoc.ok("run 2026 1 --format plain").out()).isEqualTo("7\n");
    aoc.write("../tools/mvn", "#!/bin/sh\necho '[ERROR] no such library'; exit 1\n");
    aoc.ok("run 2026 1");
    aoc.write("aoc.toml", "libraries = ['example:other:1.0']\n");
    assertThat(aoc.run("run 2026 1").err())
        .contains("Maven could not get the libraries: [ERROR] no such library");
  }

  @Test
  void aFileThatOnlyLooksLikeADaySaysWhatToDo() throws Exception {
    aoc.write("aoc.toml", "");
    aoc.write(
        "y2021/Day12.java",
        "package y2021; class Day12 { public static void main(String[] args) {} }");
    aoc.write("y2026/Day02.kt", "fun main() {}");

    Run java = aoc.run("run 2021 12");

    assertThat(java.exit()).isEqualTo(2);
    assertThat(java.err())
        .contains("y2021/Day12.java looks like 2021 day 12", "extend aoc.toolkit.Day");
    assertThat(aoc.run("run 2026 2").err()).contains("Day02.kt", "[[program]]");
  }
}
