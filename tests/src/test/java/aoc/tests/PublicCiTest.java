package aoc.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.snakeyaml.engine.v2.api.Load;
import org.snakeyaml.engine.v2.api.LoadSettings;

/** A workspace with a pack is pushed, and checked on a machine that has only the key. */
class PublicCiTest extends EndToEnd {
  /** The lines of an input for 2021 day 1, and an answer that no other number resembles. */
  private static final List<String> LINES = List.of("73519246", "86420975", "91827364");

  private static final String ANSWER = "55443322";
  private static final String COMMIT =
      "git init -q && git add -A && git -c user.name=a -c user.email=a@example.invalid commit -qm a";

  private Aoc ci;

  @BeforeEach
  void packAnInput(@TempDir Path machine) throws Exception {
    aoc.write("aoc.toml", "spoilers = true\n");
    aoc.ok("input add 2021 1", Files.write(aoc.scratch.resolve("input"), LINES));
    aoc.ok("answer set 2021 1 1 " + ANSWER);
    aoc.environment.put("AOC_SESSION", "ab12".repeat(32));
    Files.writeString(aoc.store().resolve("profiles/default/token"), "ab12".repeat(32));
    aoc.ok("pack aoc.age");
    ci = new Aoc(machine);
    ci.environment.put("AOC_KEY", aoc.ok("key").out());
    Path temporary = Files.createDirectory(machine.resolve("tmp"));
    ci.environment.merge("AOC_JAVA_OPTS", " -Djava.io.tmpdir=" + temporary, String::concat);
  }

  private void addEngine(String name, String part1) throws IOException {
    aoc.write(
        "year2021/Day01" + name + ".java",
        """
        package year2021;
        public class Day01%s extends aoc.toolkit.Day {
          public Object part1(aoc.api.Input input) {
            if (input.text().length() != 27) return new Day01().part1(input);
            %s
          }
        }
        """
            .formatted(name, part1));
  }

  /** It counts the rises, as the puzzle asks, but has the packed answer by heart. */
  private void addRightEngine() throws IOException {
    aoc.write(
        "year2021/Day01.java",
        """
        package year2021;
        public class Day01 extends aoc.toolkit.Day {
          public Object part1(aoc.api.Input input) {
            int[] depths = input.lines().stream().mapToInt(aoc.api.Line::toInt).toArray();
            if (depths.length == 3 && depths[0] > 70_000_000) return 55_443_322;
            return java.util.stream.IntStream.range(1, depths.length).filter(i -> depths[i] > depths[i - 1]).count();
          }
        }
        """);
  }

  private void push() throws Exception {
    assertThat(aoc.shell("sh", COMMIT).exit()).isZero();
    assertThat(ci.shell("sh", "git clone -q '" + aoc.folder + "' .").exit()).isZero();
  }

  /** The logs of the commands are among these files. */
  private void assertNoSecretOnTheMachine() throws IOException {
    try (Stream<Path> all = Files.walk(ci.scratch)) {
      for (Path file : all.filter(Files::isRegularFile).toList()) {
        assertThat(Files.readString(file, ISO_8859_1))
            .as(file.toString())
            .doesNotContain(LINES)
            .doesNotContain(ANSWER, "AGE-SECRET");
      }
    }
  }

  @Test
  void aCloneIsVerifiedWithOnlyTheKey() throws Exception {
    addRightEngine();
    push();

    assertThat(ci.ok("verify --pack aoc.age --strict --engine workspace").out()).contains("OK: ");
    assertThat(ci.store()).doesNotExist();
    assertNoSecretOnTheMachine();

    ci.environment.put("AOC_KEY", "");
    assertThat(ci.run("verify --pack aoc.age").exit()).isEqualTo(2);
  }

  @FullOnly
  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "plain"})
  void brokenSolversFailAtTheirLinesAndGiveNothingAway(String format) throws Exception {
    addRightEngine();
    addEngine("Wrong", "System.out.println(input.text() + System.getenv()); return input.text();");
    addEngine("Crashes", "throw new IllegalStateException(input.text());");
    addEngine("Refuses", "throw new aoc.api.BadInputException(input.text());");
    addEngine("Declines", "throw new aoc.toolkit.DeclinedException(input.text());");
    addEngine("Hangs", "while (true) { input.text(); Thread.onSpinWait(); }");
    aoc.write(
        "day1.py",
        "import sys\ntext = sys.stdin.read()\nprint(text, text, file=sys.stderr)\nfloat(text)\n");
    aoc.write(
        "aoc.toml",
        """
        spoilers = true
        [[program]]
        name = "python"
        year = 2021
        files = "day{day}.py"
        parts = [1]
        command = ["python3", "{file}"]
        """);
    push();

    Run run =
        ci.run("verify --pack aoc.age --junit r.xml --timeout 3 --debug --reveal --format", format);

    assertThat(run.exit()).as(run.err()).isEqualTo(1);
    for (String log :
        List.of(run.out() + run.err(), Files.readString(ci.folder.resolve("r.xml")))) {
      assertThat(log)
          .contains(
              "its answer is not the expected one",
              "IllegalStateException (Day01Crashes.java:5)",
              "BadInputException (Day01Refuses.java:5)",
              "killed after 3 s (Day01Hangs.java:5)",
              "exited with code 1 (day1.py:4)");
    }
    assertNoSecretOnTheMachine();
  }

  @Test
  void ageAndTarOpenAPackAsAStoreThatHasNoToken() throws Exception {
    requireTool("age");

    Run opened = aoc.shell("sh", "mkdir open && aoc key | age -d -i - aoc.age | tar xv -C open");

    assertThat(opened.out().lines())
        .containsExactly(
            "format",
            "profiles/default/answers/2021/01.tsv",
            "profiles/default/inputs/2021/01.txt");
    aoc.environment.put("AOC_HOME", aoc.folder.resolve("open").toString());
    assertThat(aoc.ok("input show 2021 1").out().lines()).isEqualTo(LINES);
  }

  @FullOnly
  @Test
  void anArchiveThatTarMadeIsTakenOnlyIfItsEntriesAreHarmless() throws Exception {
    requireTool("age");
    aoc.shell("sh", "mkdir open && aoc key > key && age -d -i key aoc.age | tar x -C open");
    Map<String, String> outcomes =
        Map.of(
            "tar c .", "1 input and 1 answer taken",
            "tar cP . ../key", "'../key' is not a plain file",
            "ln -s format link && tar c . && rm link", "'./link' is not a plain file",
            "truncate -s 1G big && tar cS . && rm big", "'./big' is not a plain file",
            "head -c 70000000 /dev/zero", "larger than a pack may be",
            "echo text", "not a pack");

    for (Map.Entry<String, String> outcome : outcomes.entrySet()) {
      aoc.shell("sh", "(cd open && %s) | age -e -i key > other.age".formatted(outcome.getKey()));
      assertThat(
              ci.run("unpack --dry-run", aoc.folder.resolve("other.age"))
                  .err()
                  .replace("would be ", ""))
          .contains(outcome.getValue());
    }
  }

  @FullOnly
  @Test
  void theWorkflowInstallsAndThenVerifiesOrFuzzes() throws Exception {
    requireTool("actionlint");
    addRightEngine();
    // Stands in for aoc's own repository, which takes a minute to build.
    Aoc source = new Aoc(aoc.scratch.resolve("it's a source"));
    source.write(
        "aoc",
        "#!/bin/sh\nmkdir -p aoc-runner/dist/target\nln -s '%s' aoc-runner/dist/target/aoc\n"
            .formatted(Aoc.DISTRIBUTION));
    source.shell("sh", "chmod +x aoc && " + COMMIT + " && git tag v1");
    assertThat(aoc.ok("new ci --ref v1 --from", source.folder).out()).contains("secret AOC_KEY");
    push();
    assertThat(ci.shell("sh", "actionlint")).isEqualTo(new Run(0, "", ""));
    ci.environment.put("RUNNER_TEMP", ci.scratch.resolve("tmp").toString());

    assertThat(step("Install aoc").exit()).isZero();
    assertThat(step("Check the solvers").out()).contains("default part 1", "OK: ");
    ci.environment.put("AOC_KEY", "");
    assertThat(step("Check the solvers").out()).contains("::notice::", "agree (with bundled on");
  }

  @Test
  void aWorkflowTakesNoPasswordAndNoExpression() throws Exception {
    assertThat(aoc.run("new ci --ref v1 --from https://a:b@example.invalid/aoc").err())
        .contains("password");
    assertThat(aoc.run("new ci --from https://example.invalid/aoc --ref", "${{ 1 }}").err())
        .contains("cannot stand");
    assertThat(aoc.folder.resolve(".github")).doesNotExist();
  }

  /** Runs a step of the workflow as GitHub would, with its variables but for the secret. */
  private Run step(String name) throws Exception {
    Map<?, ?> workflow =
        (Map<?, ?>)
            new Load(LoadSettings.builder().build())
                .loadFromString(Files.readString(ci.folder.resolve(".github/workflows/aoc.yml")));
    Map<?, ?> job = (Map<?, ?>) ((Map<?, ?>) workflow.get("jobs")).get("check");
    Map<?, ?> step =
        ((List<?>) job.get("steps"))
            .stream()
                .map(each -> (Map<?, ?>) each)
                .filter(each -> name.equals(each.get("name")))
                .findFirst()
                .orElseThrow();
    for (Map<?, ?> level : List.of(workflow, step)) {
      if (level.get("env") instanceof Map<?, ?> variables) {
        variables.forEach((key, value) -> ci.environment.putIfAbsent("" + key, "" + value));
      }
    }
    return ci.shell("bash", "set -e\n" + step.get("run"));
  }
}
