package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An answer depends on its solver and its input, and not on the command or on what ran before. */
@FullOnly
class SameVerdictTest extends EndToEnd {
  private void addDay(int day, String members) throws IOException {
    aoc.write("aoc.toml", "");
    aoc.write(
        "D" + day + ".java",
        "import aoc.api.*; public class D%d implements Solver { public PuzzleId puzzle() { return new PuzzleId(2026, %d); } %s }"
            .formatted(day, day, members));
    aoc.write("in.txt", "1\n2\n3\n");
  }

  @ParameterizedTest
  @ValueSource(strings = {"long sum;", "static long sum;"})
  void aFieldDoesNotCarryOverFromAnotherInput(String field) throws Exception {
    addDay(
        1,
        field
            + """
        public java.util.List<Example> examples() { return java.util.List.of(Example.of("1").part1(1)); }
        public Answer part1(Input in) { for (long n : in.integers()) { sum += n; } return Answer.of(sum); }""");
    aoc.ok("input add 2026 1 in.txt");
    aoc.ok("answer set 2026 1 1 6");

    assertThat(aoc.ok("verify 2026 --format plain").out()).isEqualTo("1\n6\n");
  }

  @Test
  void aStrayThreadIsNotTheNextDaysFault() throws Exception {
    String nap = "java.util.concurrent.locks.LockSupport.parkNanos";
    addDay(
        1,
        "public Answer part1(Input in) { new Thread(() -> { "
            + nap
            + "(400_000_000); System.exit(7); }).start(); return Answer.of(1); }");
    addDay(2, "public Answer part1(Input in) { " + nap + "(1_000_000_000); return Answer.of(2); }");
    aoc.ok("input add 2026 1 in.txt");
    aoc.ok("input add 2026 2 in.txt");

    assertThat(aoc.ok("run 2026 --part 1 --format plain").out()).isEqualTo("1\n2\n");
  }

  @Test
  void neitherAHaltNorABlockingHookEndsInSilenceOrAHang() throws Exception {
    addDay(
        1,
        "public Answer part1(Input in) { Runtime.getRuntime().addShutdownHook(new Thread(() -> { while (true) { java.util.concurrent.locks.LockSupport.park(); } })); return Answer.of(1); }");
    assertThat(aoc.ok("run 2026 1 --input in.txt").err()).contains("shutdown hook");

    addDay(1, "public Answer part1(Input in) { Runtime.getRuntime().halt(0); return null; }");
    assertThat(aoc.run("run 2026 1 --input in.txt").exit()).isEqualTo(1);
  }

  @Test
  void messagesNameTheRealCause() throws Exception {
    addDay(
        1,
        "public Answer part1(Input in) { class Shy extends RuntimeException { public String getMessage() { throw this; } } throw new Shy(); }");
    for (String name : List.of("Day03", "Day05")) {
      aoc.write(
          name + ".java",
          Files.readString(aoc.folder.resolve("D1.java"))
              .replace("D1", name)
              .replace("2026, 1", "2026, 5"));
    }
    aoc.write(
        "aoc.toml",
        """
        [[program]]
        name = "Bad Name"
        year = 2026
        day = 2
        command = ["awk", "{print}"]
        [[program]]
        name = "big"
        year = 2026
        day = 2
        parts = [4294967297]
        command = ["true"]
        [[program]]
        name = "typo"
        year = 2026
        day = 2
        command = ["echo", "{prat}"]
        """);

    Run run = aoc.run("run 2026 1 --input in.txt --timeout 60");

    assertThat(run.out()).contains("Shy").doesNotContain("System.exit");
    assertThat(run.err())
        .contains(
            "Day03 says that it solves 2026 day 5",
            "line 10, column 1: there is no part",
            "did you mean '{part}'",
            "'Bad Name' of a [[program]]")
        .doesNotContain("ProgramSolver");
  }
}
