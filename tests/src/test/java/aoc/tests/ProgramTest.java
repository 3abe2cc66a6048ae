package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The {@code [[program]]} entries of a manifest, and its keys. */
@FullOnly
class ProgramTest extends EndToEnd {
  private static final String RUN = "run 2026 1 --format plain";

  @BeforeEach
  void addAnInput() throws Exception {
    aoc.ok("input add 2026 1", Files.writeString(aoc.scratch.resolve("in"), "21\n"));
  }

  private void addProgram(String keys, String script) throws Exception {
    aoc.write("day01.sh", "#!/bin/sh\n" + script).toFile().setExecutable(true);
    aoc.write(
        "aoc.toml",
        "[[program]]\nname = 'sh'\nyear = 2026\nfiles = 'day{dd}.sh'\ncommand = ['./{file}']\n"
            + keys.replace("; ", "\n"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "day = 1", "days = [1]"})
  void onlyItsOwnSettingDecidesWhereAProgramRuns(String days) throws Exception {
    String script = "touch trace; echo $(($(cat) * AOC_PART))";

    addProgram(days, script);
    assertThat(aoc.ok(RUN).out()).isEqualTo("21\n42\n");
    assertThat(aoc.folder.resolve("trace")).doesNotExist();

    addProgram("in-place = true; " + days, script);
    assertThat(aoc.ok(RUN).out()).isEqualTo("21\n42\n");
    assertThat(aoc.folder.resolve("trace")).exists();
  }

  @Test
  void aFileThatTheCopyLacksPointsToTheSetting() throws Exception {
    aoc.environment.put("AOC_SESSION", "invented");
    aoc.environment.put("HOME", aoc.scratch.toString());
    aoc.write("table.dat", "7");
    String script = "set -e; n=$(cat table.dat); echo $n$AOC_SESSION$(cat ~/in)";

    addProgram("parts = [1]", script);
    Run run = aoc.run("run 2026 1");
    assertThat(run.exit()).isOne();
    assertThat(run.out() + run.err()).contains("table.dat", "in-place = true");

    addProgram("parts = [1]; in-place = true", script);
    assertThat(aoc.ok(RUN + " --part 1").out()).isEqualTo("721\n");
  }

  @Test
  void theCopyHasAFileThatTheCommandNames() throws Exception {
    addProgram("part1.command = ['sh', './solution.sh']", "");
    aoc.write("solution.sh", "echo 5");

    assertThat(aoc.ok(RUN + " --part 1").out()).isEqualTo("5\n");
  }

  @Test
  void noFileOfTheWorkspaceIsOverwrittenWithAnInput() throws Exception {
    Path mine = aoc.write("input.txt", "mine");
    addProgram("in-place = true; input = 'input.txt'", "cat input.txt");

    assertThat(aoc.run(RUN).err()).contains("remove 'input' or 'in-place'");
    assertThat(mine).hasContent("mine");
  }

  @Test
  void debuggingIsShownOnceAndEvenIfTheProgramHangs() throws Exception {
    addProgram("", "echo warned >&2; seq -f 'step %g.' 30; sleep 0.3; echo 777");
    Run run = aoc.ok(RUN + " --part 1");
    assertThat(run.out()).isEqualTo("777\n");
    assertThat(run.err())
        .containsOnlyOnce("warned")
        .containsOnlyOnce("step 1.")
        .containsOnlyOnce("step 30.")
        .doesNotContain("777");

    addProgram("", "echo warned >&2; seq -f 'step %g.' 30; sleep 60");
    assertThat(aoc.run(RUN + " --part 1 --timeout 2").err()).contains("warned", "step 1.");
  }

  @Test
  void eitherOfTwoAnswersMayBeAPicture() throws Exception {
    addProgram("prints = 'both'", "printf '#...\\n#...\\n#...\\n#...\\n#...\\n####\\n10\\n'");

    assertThat(aoc.ok(RUN).out()).isEqualTo("L\n10\n");
  }

  @Test
  void aSharedRunDoesNotHideAnUnstableAnswer() throws Exception {
    addProgram("prints = 'both'", "echo 55; echo $$");

    Run run = aoc.run("answer record");

    assertThat(run.out()).contains("when it ran again");
    assertThat(aoc.ok("answer list --format plain").out()).hasLineCount(1).endsWith("\t55\n");
  }

  @ParameterizedTest
  @CsvSource({
    "comand = [], command",
    "part2.anser = '{}', answer",
    "[program.except.7]; inplace = true, in-place",
    "[program.except.7]; part1.lines = 1, line"
  })
  void anUnknownKeyOfAProgramStopsTheCommand(String keys, String nearest) throws Exception {
    addProgram(keys, "echo 5");

    Run run = aoc.run(RUN);

    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).containsOnlyOnce("did you mean '" + nearest + "'?");
  }

  @Test
  void answersAreHiddenUnlessTheManifestSaysOtherwise() throws Exception {
    aoc.ok("input add 2021 1", aoc.write("depths", "1\n2\n3\n4\n5\n6\n"));
    String run = "run 2021 1 --part 1 --format plain";

    aoc.write("aoc.toml", "spoilers = true");
    assertThat(aoc.ok(run).out()).isEqualTo("5\n");

    aoc.write("aoc.toml", "libraries = []");
    assertThat(aoc.run(run).out()).doesNotContain("5");

    aoc.write("aoc.toml", "spoiler = false");
    Run misspelt = aoc.run(run);
    assertThat(misspelt.exit()).isEqualTo(2);
    assertThat(misspelt.err())
        .contains("aoc.toml: line 1, column 1: unknown key 'spoiler': did you mean 'spoilers'?");
  }
}
