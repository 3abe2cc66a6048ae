package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a solver's first draft takes for granted. */
@FullOnly
class FirstDraftTest extends EndToEnd {
  private static final String RUN = "run 2026 1 --part 1 --input input.txt";

  @Test
  void theTemplateHasCollectionsAndItsPartMayReturnPoints() throws Exception {
    aoc.ok("new 2026 1");
    Path day = aoc.folder.resolve("src/year2026/Day01.java");
    String letterL =
        """
        Set<Point> lit = new HashSet<>();
        IntStream.range(0, 6).forEach(y -> lit.add(new Point(-3, y)));
        for (int x : input.ints()) lit.add(new Point(x, 5));
        return lit;""";
    Files.writeString(day, Files.readString(day).replace("return Answer.unsolved();", letterL));
    aoc.write("input.txt", "-2 -1\n0");

    assertThat(aoc.ok(RUN + " --format plain").out()).isEqualTo("L\n");
  }

  @Test
  void aPartThatReturnsNullIsSaidToHave() throws Exception {
    draft("", "return null;");

    Run run = aoc.run(RUN);
    assertThat(run.out() + run.err()).contains("returned null").doesNotContain("not solved");
  }

  @Test
  void assertIsOnExceptUnderBench() throws Exception {
    draft("", "assert false : \"wrong turn\"; return 7;");

    for (String line : List.of(RUN, RUN + " --timeout 600")) {
      Run run = aoc.run(line);
      assertThat(run.exit()).isEqualTo(1);
      assertThat(run.out() + run.err()).contains("wrong turn");
    }
    aoc.ok("bench 2026 1 --part 1 --input input.txt --quick");
  }

  @Test
  void aSolverMayUseTheScreen() throws Exception {
    draft("", "return System.getProperty(\"java.awt.headless\", \"free\");");

    assertThat(aoc.ok(RUN + " --format plain").out()).isEqualTo("free\n");
  }

  @Test
  void progressShowsOnlyAFractionThatTheSolverGave() throws Exception {
    draft(
        """
        static void await(String file) throws Exception {
          while (!new java.io.File(file).exists()) Thread.sleep(20);
        }
        public Object part2(Input input) throws Exception {
          await("count"); input.progress().update(1, 4); await("end"); return 8;
        }
        """,
        "return 7;");
    aoc.environment.put("TERM", "xterm");
    Aoc.Running terminal =
        aoc.open(List.of("script", "-qefc", "aoc run 2026 1 --input input.txt", "/dev/null"));
    try {
      Aoc.await(() -> Files.readString(terminal.out()).contains(" s) [2/2] "));
      assertThat(terminal.out()).content().doesNotContain("%");
      aoc.write("count", "");
      Aoc.await(() -> Files.readString(terminal.out()).contains("25%"));
      aoc.write("end", "");
      assertThat(terminal.finish().exit()).isZero();
    } finally {
      terminal.process().destroy();
    }
  }

  @Test
  void listKeepsAParametersSecondDefaultApartFromItsDescription() throws Exception {
    draft(
        "static final Parameter STEPS = Parameter.of(\"steps\", 6, \"How far\").inPart2(9);",
        "return 7;");

    assertThat(aoc.ok("list 2026 1").out()).contains("How far (In part 2: 9)");
  }

  private void draft(String members, String part1) throws IOException {
    aoc.write("aoc.toml", "");
    aoc.write("input.txt", "x");
    aoc.write(
        "year2026/Day01.java",
        """
        package year2026;
        import aoc.api.*;
        public class Day01 extends aoc.toolkit.Day { %s public Object part1(Input input) { %s } }
        """
            .formatted(members, part1));
  }
}
