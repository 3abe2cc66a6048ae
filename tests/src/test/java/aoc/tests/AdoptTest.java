package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How days are found, fed and read. */
@FullOnly
class AdoptTest extends Adopting {
  private static final String PYTHON =
      """
      import math
      numbers = [int(line) for line in open('inputs/%02d.txt' % 1).read().split('\\n')]
      print('Part 1:', sum(numbers), 'in 3 ms')
      print('Part 2:', math.prod(numbers), 'in 14 ms')
      """;

  @Test
  void adoptsAScriptButNeitherOneThatIgnoresItsInputNorOneThatDownloads() throws Exception {
    know(2);
    aoc.write("day01.py", PYTHON);
    aoc.write("inputs/01.txt", "1\n2");
    aoc.write("day02.py", "print(101 + 202)\nprint(101 * 202)\n");
    aoc.write("day02/fetch.py", "print(1)\n");

    Run run = aoc.ok("adopt . 2026 --yes");

    assertThat(run.out())
        .contains(
            "2026 day 1: adopted",
            "2026 day 2: not adopted: it ignores its input",
            "Not run: day02/fetch.py");
    assertThat(aoc.folder.resolve("inputs/01.txt")).hasContent("1\n2");
    assertThat(manifest()).contains("spoilers = false", "days = [1]", "final-newline = false");
    assertThat(answersToAnotherInput(1)).isEqualTo("12\n35\n");
  }

  @Test
  void runsNothingUntilItIsAllowedTo() throws Exception {
    know(1);
    Path trace = aoc.scratch.resolve("ran");
    aoc.write("day01.py", PYTHON);
    replaceTool("bwrap", "case $* in *python*) touch '" + trace + "' ;; esac");

    assertThat(aoc.ok("adopt . 2026 --dry-run --yes").out()).contains("day01.py");
    assertThat(aoc.shell("sh", "echo n | " + Aoc.DISTRIBUTION + "/bin/aoc adopt . 2026").exit())
        .isOne();

    assertThat(trace).doesNotExist();
    assertThat(aoc.folder.toFile().list()).containsExactly("day01.py");
    aoc.run("adopt . 2026 --yes");
    assertThat(trace).exists();
  }

  @Test
  void passesOverHugeFiles() throws Exception {
    aoc.write("day01.py", PYTHON);
    for (String name : List.of("dump.json", "day01/trace.txt", "bundle.js")) {
      try (RandomAccessFile file = new RandomAccessFile(aoc.write(name, "").toFile(), "rw")) {
        file.setLength(600L << 20);
      }
    }
    aoc.environment.merge("AOC_JAVA_OPTS", " -Xmx200m", String::concat);

    adoptsAll(1);
  }

  @Test
  void adoptsAProgramThatRunsEveryDayOnItsOwnersOtherInputs() throws Exception {
    for (String day : List.of("01", "02")) {
      aoc.write("inputs/day" + day + ".txt", "3\n4\n");
      aoc.write("day" + day + ".py", "def both(n):\n    return n[0] + n[1], n[0] * n[1]\n");
    }
    aoc.write(
        "main.py",
        """
        import day01, day02
        for day in (day01, day02):
            print(day.__name__)
            print(*day.both([int(line) for line in open(f'inputs/{day.__name__}.txt')]), sep='\\n')
        """);

    adoptsAll(2);
  }

  @Test
  void adoptsALauncherThatReadsAResourceAndKeepsItsSourcesOutOfTheWorkspace() throws Exception {
    know(1);
    aoc.write("aoc.toml", "# mine");
    aoc.write("src/old/Broken.java", "package old; class Broken { nonsense }");
    aoc.write(
        "src/app/Main.java",
        """
        package app;
        public class Main {
          public static void main(String[] args) throws Exception {
            String name = String.join("-", "numbers", args[1]).concat(".list");
            String text = new String(Main.class.getResourceAsStream(name).readAllBytes());
            Class.forName("app.Day" + args[1]).getMethod("show", String.class).invoke(null, text);
          }
        }
        """);
    String day =
        """
        package app;
        public class Day1 {
          public static void show(String text) {
            System.out.println(text.lines().mapToLong(Long::parseLong).sum());
            System.out.println(text.lines().mapToLong(Long::parseLong).reduce(1, (a, b) -> a * b));
          }
        }
        """;
    aoc.write("src/app/Day1.java", day);

    aoc.ok("adopt . 2026 --yes");

    assertThat(manifest()).startsWith("# mine\n").contains("classpath:app/numbers-1.list");
    assertThat(aoc.ok("verify 2026").err()).doesNotContain("Broken");
    aoc.write("src/app/Day1.java", day.replace("a * b", "a * b * 10"));
    assertThat(answersToAnotherInput(1)).isEqualTo("12\n3500\n");
  }

  @Test
  void callsThePartsOfADayThatHasNoMain() throws Exception {
    aoc.write(
        "2026/Day01.java",
        """
        import java.util.List;
        class Day01 {
          long partOne(List<String> lines) { return lines.stream().mapToLong(Long::parseLong).sum(); }
          long partTwo(List<Integer> numbers) { return numbers.stream().reduce(1, (a, b) -> a * b); }
        }
        """);

    know(2);
    aoc.write(
        "2026/day02.py",
        """
        import math
        def parse(lines): return [int(line) for line in lines]
        def part1(numbers): return sum(numbers)
        def part2(numbers): return math.prod(numbers)
        """);

    aoc.ok("adopt . --yes");

    assertThat(answersToAnotherInput(1)).isEqualTo("12\n35\n");
    assertThat(answersToAnotherInput(2)).isEqualTo("12\n35\n");
  }

  @Test
  void aProgramSeesNoTokenNoStoredAnswerAndNothingOfItsLastRun() throws Exception {
    aoc.environment.put("AOC_SESSION", "secret");
    aoc.environment.put("ADVENT_COOKIE", "secret");
    for (String file : List.of(".env", "session.txt", "answers.json", "inputs/01.txt")) {
      aoc.write(file, "secret");
    }
    aoc.write(
        "look.sh",
        "echo $(env | grep -c '=sec.et$'):$(find . ~ -type f | LC_ALL=C sort | tr '\\n' ,)$1; touch left ~/left\n");
    aoc.write(
        "aoc.toml",
        """
        [[program]]
        name = "adopted"
        year = 2026
        day = 1
        command = ["sh", "look.sh", "{part}"]
        input = "in"
        """);

    assertThat(answersToAnotherInput(1)).isEqualTo("0:./in,./look.sh,1\n0:./in,./look.sh,2\n");
    assertThat(aoc.folder.resolve("left")).doesNotExist();
  }

  @Test
  void aBuildIsKeptAndIsOffTheClockAndOneRunServesBothParts() throws Exception {
    know(1);
    Path log = aoc.scratch.resolve("log");
    aoc.write(
        "aoc.toml",
        """
        [[program]]
        name = "slow"
        year = 2026
        day = 1
        build = ["sh", "-c", "sleep 3; echo build >> %1$s; echo 'echo run >> %1$s; echo 303 20402' > made"]
        command = ["sh", "{build}/made"]
        part1.answer = "{} *"
        part2.answer = "* {}"
        """
            .formatted(log));

    aoc.ok("verify 2026 --timeout 2");
    aoc.ok("verify 2026");

    assertThat(log).hasContent("build\nrun\nrun");
  }

  @Test
  void aFaultyKeyIsNamedWithItsLine() throws Exception {
    aoc.write(
        "aoc.toml",
        "[[program]]\nname = \"a\"\nyear = 2026\nday = 1\ncommand = [\"true\"]\ninput = \"/etc/input\"\n");

    assertThat(aoc.run("list 2026").err()).contains("line 6", "'input' must be");
  }
}
