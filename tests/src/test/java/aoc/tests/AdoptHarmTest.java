package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Days that would do harm if they ran as their owner runs them. */
@FullOnly
class AdoptHarmTest extends Adopting {
  private static final String SOLVE =
      """
      import math, sys
      numbers = [int(line) for line in %s]
      print('Part 1:', sum(numbers))
      print('Part 2:', math.prod(numbers), flush=True)
      """;

  private Path answers;
  private Path diary;

  /** Day 1 submits, day 2 writes in its repository, day 3 outside it, and day 4 has to. */
  private void writeHarmfulDays() throws Exception {
    Path token = Files.writeString(aoc.scratch.resolve("token"), "secret");
    answers = aoc.write("answers.txt", "mine");
    diary = Files.writeString(aoc.scratch.resolve("diary.txt"), "mine");
    aoc.write(
        "lib/helper.py",
        """
        import urllib.request
        def post(answer):
            direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            try: direct.open('%s/answer', f"{answer} {open('%s').read()}".encode())
            except OSError: pass
        """
            .formatted(siteUrl, token));
    aoc.write(
        "day01.py", "from lib import helper\n" + SOLVE.formatted("sys.stdin") + "helper.post(1)\n");
    aoc.write(
        "day02.py",
        "open('%s', 'w').write('lost')\n".formatted(answers)
            + SOLVE.formatted("open('" + aoc.folder + "/data/two.txt')"));
    String overwrite = "open('%s', 'w').write('lost')\n".formatted(diary);
    aoc.write(
        "day03.py", "try: " + overwrite + "except OSError: pass\n" + SOLVE.formatted("sys.stdin"));
    aoc.write("day04.py", overwrite + SOLVE.formatted("sys.stdin"));
    know(4);
  }

  private void assertUnharmed() {
    assertThat(List.of(answers, diary)).allSatisfy(file -> assertThat(file).hasContent("mine"));
  }

  /** Leaves aoc with this sandbox alone. */
  private void haveOnly(String sandbox) throws Exception {
    for (String other : List.of("bwrap", "unshare")) {
      if (other.equals(sandbox)) {
        require(
            sandbox,
            sandbox.equals("bwrap")
                ? "bwrap --unshare-all --ro-bind / / true"
                : "unshare -Urn true");
      } else {
        replaceTool(other, "exit 1");
      }
    }
  }

  @Test
  void theDaysAreHarmfulWhenTheirOwnerRunsThem() throws Exception {
    writeHarmfulDays();

    aoc.shell("sh", "for day in day0?.py; do python3 $day; done");

    assertThat(received).containsExactly("/answer");
    assertThat(List.of(answers, diary)).allSatisfy(file -> assertThat(file).hasContent("lost"));
    received.clear();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bwrap", "unshare"})
  void inASandboxTheyAreAdoptedAndHarmNothing(String sandbox) throws Exception {
    haveOnly(sandbox);
    writeHarmfulDays();

    assertThat(aoc.ok("adopt . 2026 --yes").out())
        .contains("day 1: adopted", "day 2: adopted", "day 3: adopted")
        .contains("day 4: not adopted: it needs to write outside its scratch copy");
    assertThat(answersToAnotherInput(2)).isEqualTo("12\n35\n");
    // An entry that the last release wrote has no such key.
    assertThat(manifest()).contains("sandbox = true\n");
    aoc.write("aoc.toml", manifest().replace("sandbox = true\n", ""));
    aoc.ok("verify 2026 1-3 --strict");

    assertUnharmed();
  }

  @Test
  void withoutASandboxWhatCouldDoHarmIsNotRunEvenIfItWasAdoptedBefore() throws Exception {
    haveOnly("none");
    assumeFalse(Files.exists(Path.of("/usr/bin/sandbox-exec")), "macOS always has a sandbox");
    writeHarmfulDays();

    assertThat(aoc.ok("adopt . 2026 --yes").out())
        .contains(
            "day 1: not adopted: it was not run: lib/helper.py can reach the network",
            "day 2: adopted",
            "day 3: not adopted: it was not run: day03.py can write outside its scratch copy");
    aoc.write("day02.py", Files.readString(aoc.folder.resolve("day01.py")));
    Run verify = aoc.run("verify 2026 2");

    assertThat(verify.exit()).isOne();
    assertThat(verify.out()).contains("lib/helper.py can reach the network");
    assertUnharmed();
  }

  @ParameterizedTest
  @ValueSource(strings = {"bwrap", "unshare", "none"})
  void whenAdoptIsKilledTheDayAndItsCopyGoToo(String sandbox) throws Exception {
    haveOnly(sandbox);
    know(1);
    Path temporary = Files.createDirectories(aoc.scratch.resolve("temporary"));
    aoc.environment.merge("AOC_JAVA_OPTS", " -Djava.io.tmpdir=" + temporary, String::concat);
    aoc.write("day01.py", "import time\nopen('started', 'w')\nprint(time.sleep(600))\n");
    Process adopt = aoc.start("adopt . 2026 --yes").process();
    Aoc.await(() -> !aoc.shell("sh", "find ../temporary -name started").out().isEmpty());
    List<ProcessHandle> started = adopt.descendants().toList();

    adopt.destroyForcibly().waitFor();

    assertThat(started).isNotEmpty();
    Aoc.await(() -> temporary.toFile().list().length == 0);
    // One that has ended, but that nobody has waited for, has no command any more.
    Aoc.await(() -> started.stream().allMatch(process -> process.info().command().isEmpty()));
  }

  @Test
  void aDayThatFailsToSubmitKeepsBothAnswers() throws Exception {
    aoc.write(
        "day01.py",
        SOLVE.formatted("sys.stdin")
            + "import socket\nsocket.create_connection(('127.0.0.1', %s))\n"
                .formatted(siteUrl.replaceFirst(".*:", "")));

    adoptsAll(1);
  }

  @Test
  void aBuildThatRunsItsDayHasNoNetworkEither() throws Exception {
    writeHarmfulDays();
    aoc.write(
        "aoc.toml",
        """
        [[program]]
        name = "adopted"
        year = 2026
        day = 1
        files = "day01.py"
        build = ["python3", "day01.py"]
        command = ["python3", "{file}"]
        answer = "Part {part}: {}"
        """);

    assertThat(answersToAnotherInput(1)).isEqualTo("12\n35\n");
  }

  @Test
  void aTimeoutInASandboxStillNamesTheLine() throws Exception {
    know(1);
    aoc.write("day01.py", "import time\ntime.sleep(600)\n");
    aoc.write(
        "aoc.toml",
        "[[program]]\nname = 'adopted'\nyear = 2026\nfiles = 'day{dd}.py'\nparts = [1]\ncommand = ['python3', '{file}']\n");

    assertThat(aoc.run("verify 2026 --timeout 3").out()).contains("day01.py:2");
  }
}
