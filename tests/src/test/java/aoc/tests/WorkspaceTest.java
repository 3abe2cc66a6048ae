package aoc.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import aoc.tests.Aoc.Running;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkspaceTest extends EndToEnd {
  @Test
  void aNewSolverRunsWithItsHelpersAndIsNeverOverwritten() throws Exception {
    aoc.ok("new 2026 1");
    aoc.ok("input add 2026 1", aoc.write("in.txt", "  ab \r\n"));
    Run unsolved = aoc.run("verify 2026 1");
    assertThat(unsolved.exit()).isEqualTo(1);
    assertThat(unsolved.out()).contains("nothing was checked");

    Path source = aoc.folder.resolve("src/year2026/Day01.java");
    String edited =
        Files.readString(source)
            .replaceFirst(
                "return Answer.unsolved\\(\\)", "return Answer.of(util.Text.mark(input.text()))");
    Files.writeString(source, "\uFEFF" + edited);
    aoc.write(
        "src/util/Text.java",
        "package util; public class Text { public static String mark(String s) { return s.replace(' ', '_'); } }");
    assertThat(aoc.shell("sh", "cd src/util && aoc run 2026 1 --format plain").out())
        .isEqualTo("__ab_\n");

    assertThat(aoc.run("new 2026 1").exit()).isEqualTo(2);
    assertThat(source).content(UTF_8).endsWith(edited);
    assertThat(aoc.folder.resolve(".aoc/aoc-api.jar")).exists();
  }

  @Test
  void whatCouldNotLoadDoesNotCompile() throws Exception {
    aoc.addSolver("Peeks", "", "return Answer.of(aoc.internal.kit.Times.format(1));");

    assertThat(aoc.run("run 2026 1").err()).contains("package aoc.internal.kit does not exist");
  }

  @Test
  void compilesOnceAndPrefersTheUsersSolver() throws Exception {
    aoc.write("aoc.toml", "");
    aoc.write("Mine.java", Aoc.solver("Mine", 17, "", SEVEN).replace("2026", "2020"));
    assertThat(aoc.run("run 2020 17 --part 1 --format json").byEngine("answer"))
        .containsOnlyKeys("mine");
    aoc.environment.put("AOC_JAVA_OPTS", "-Xlog:class+load:file=classes.log");
    aoc.run("run 2020 17");
    assertThat(aoc.folder.resolve("classes.log"))
        .content()
        .contains(" Mine ")
        .doesNotContain("com.sun.tools.javac.main");
  }

  @Test
  void aFileThatDoesNotCompileLeavesTheOtherDaysWorking() throws Exception {
    aoc.addSolver("Works", "", SEVEN);
    aoc.write("Helper.java", "class Helper {\n  static int seven() { return \"7\"; }\n}\n");
    aoc.write("Broken.java", Aoc.solver("Broken", 2, "", "return Answer.of(Helper.seven());"));
    aoc.ok("run 2026 1");
    Run broken = aoc.run("run 2026 2");
    assertThat(broken.exit()).isEqualTo(1);
    assertThat(broken.err()).contains("Helper.java:2: error: incompatible types", "^");
    assertThat(aoc.run("verify 2026 1").exit()).isEqualTo(1);
  }

  @Test
  void theBundledSolverNeverStandsInForOneThatFailedToLoad() throws Exception {
    aoc.write("aoc.toml", "");
    aoc.write(
        "y2020/Day17.java",
        "package y2020; " + Aoc.solver("Day17", 17, "throw new Exception();", SEVEN));
    try (InventedSite site = new InventedSite(aoc, "#\n", List.of("One", "Two"), List.of("0"))) {
      for (String line :
          List.of("run 2020 17", "bench 2020 17", "submit 2020 17 --part 1 --yes --reveal")) {
        assertThat(aoc.run(line).exit()).as(line).isEqualTo(1);
      }
      assertThat(site.posts()).isEmpty();
    }
    aoc.ok("run 2020 17 --engine auto --offline");
    aoc.addSolver("Exits", "System.exit(0);", SEVEN);
    assertThat(aoc.run("run 2020 1 --offline").exit()).isEqualTo(1);
  }

  @Test
  void whatASolverWritesStartsNoRunButWhatItReadsDoes() throws Exception {
    aoc.addSolver(
        "Mine",
        "",
        """
        java.nio.file.Files.writeString(java.nio.file.Path.of("grid.ppm"), "" + System.nanoTime());
        return Answer.of(java.nio.file.Files.readString(java.nio.file.Path.of("bonus.txt")));""");
    aoc.write("bonus.txt", "7");
    Running watch = aoc.start("run 2026 1 --part 1 --watch");
    try {
      Aoc.await(() -> Files.readString(watch.err()).contains("Watching"));
      aoc.write("bonus.txt", "8");
      Aoc.await(() -> Files.readString(watch.out()).contains("but got 8"));
      Aoc.await(() -> Files.readString(watch.err()).split("Watching", -1).length > 2);

      assertThat(Files.readString(watch.err())).containsOnlyOnce("A file changed");
    } finally {
      watch.process().destroy();
    }
  }

  @Test
  void aSaveInterruptsAStuckRun() throws Exception {
    aoc.addSolver("Mine", "", "System.err.println(\"stuck\"); while (true) {}");
    aoc.ok("input add 2026 1", aoc.write("in.txt", "real"));
    Running watch = aoc.start("run 2026 1 --part 1 --watch --timeout 1000");
    try {
      Aoc.await(() -> Files.readString(watch.err()).contains("stuck"));
      aoc.addSolver("Mine", "", SEVEN);
      Aoc.await(() -> Files.readString(watch.out()).contains("profile default"));
      assertThat(Files.readString(watch.out()))
          .containsSubsequence("(example): 7", "(profile default): 7");
    } finally {
      watch.process().destroy();
      watch.finish();
    }
  }

  @Test
  void programsInOtherLanguagesAreCrossChecked() throws Exception {
    aoc.write(
        "aoc.toml",
        """
        [[program]]
        name = "lines"
        year = 2026
        files = "old code/day{dd}.sh"
        command = ["sh", "{file}", "{part}", "; touch injected"]

        [[program]]
        name = "both"
        year = 2026
        day = 1
        prints = "both"
        command = ["printf", "2\\\\n5\\\\n"]
        """);
    aoc.write("old code/day01.sh", "echo thinking; echo $(($(wc -l) * $1))");
    aoc.write("old code/day02.sh", "echo 1; exit 4");
    aoc.write("old code/day03.sh", "printf '#...\\n#...\\n#...\\n#...\\n#...\\n####\\n'");
    for (int day = 1; day <= 3; day++) {
      aoc.ok("input add 2026 " + day, aoc.write("in.txt", "a\r\nb"));
    }
    Run run = aoc.run("verify 2026 --format json");
    assertThat(run.byEngine("answer"))
        .isEqualTo(Map.of("lines", "2 4 null null L L", "both", "2 5"));
    assertThat(run.byEngine("status"))
        .containsEntry("lines", "pass disagree error error unchecked unchecked");
    assertThat(aoc.folder.resolve("injected")).doesNotExist();
  }
}
