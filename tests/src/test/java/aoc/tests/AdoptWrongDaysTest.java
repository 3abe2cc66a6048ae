package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Days that are wrong, or do not run. */
@FullOnly
class AdoptWrongDaysTest extends Adopting {
  private static final String READ = "import sys, time\nn = [int(line) for line in sys.stdin]\n";

  @Test
  void aWrongPartIsAdoptedAsDifferingAndAMissingOneIsNot() throws Exception {
    know(4);
    aoc.write(
        "day01.py",
        READ + "print(sum(n) + 1)\nprint(n[0] * n[-1])\nprint('took', time.perf_counter_ns())\n");
    aoc.write(
        "day02.py",
        READ
            + "print(len(n), 'lines')\nprint('Part 1:', sum(n) + 1)\nprint('Part 2:', sum(n) + 2)\n");
    aoc.write("day03.py", READ + "print(n[0] * n[-1])\n");
    aoc.write("day04.py", READ + "print('Part 1:', sum(n))\nprint('Part 2:', 0)\n");

    assertThat(aoc.ok("adopt . 2026 --yes").out())
        .contains(
            "day 1 part 1: adopted as differing: it prints '304' on the input of profile 'default'",
            "day 1 part 2: adopted\n",
            "day 2 part 2: adopted as differing: it prints 'Part 2: 305'",
            "day 3 part 1: not adopted",
            "day 4 part 2: not adopted",
            "aoc shrink 2026 1 --part 1");
    assertThat(answersToAnotherInput(1)).isEqualTo("13\n35\n");
    assertThat(answersToAnotherInput(2)).isEqualTo("13\n14\n");
  }

  @Test
  void neitherTracingNorAnErrorMessageIsTakenForAWrongAnswer() throws Exception {
    know(3);
    aoc.write("day01.py", READ + "print('lines:', len(n))\nprint(sum(n) + 1)\n");
    aoc.write("day02.py", READ + "print(sum(n))\nprint('lines:', len(n))\n");
    aoc.write("day03.py", READ + "raise IndexError(f'the index is {sum(n) + 1}')\nprint()\n");

    assertThat(aoc.ok("adopt . 2026 --yes").out())
        .contains(
            "day 1 part 1: adopted as differing: it prints '304'",
            "day 1 part 2: not adopted",
            "day 2 part 2: not adopted",
            "day 3: not adopted: it exited with code 1: IndexError");
  }

  @Test
  void shrinkThenFindsWhatIsWrong() throws Exception {
    // 2021 day 1 counts the numbers that are greater than the one before. This also counts ties.
    aoc.write("day01.py", READ + "print(sum(b >= a for a, b in zip(n, n[1:])))\n");
    aoc.write("inputs/day01.txt", "110\n120\n120\n115\n130\n140\n135\n150\n100\n101\n102\n");

    assertThat(aoc.ok("adopt . 2021 --yes").out())
        .contains("part 1: adopted as differing: it prints '7'");
    Run shrink = aoc.run("shrink 2021 1 --part 1 --cut --format plain");

    assertThat(shrink.exit()).isOne();
    List<String> lines = shrink.out().lines().toList();
    assertThat(lines).hasSize(2).containsOnly(lines.get(0));
  }

  @Test
  void aFailureNamesItsCauseAndOnlyAKeyThatCanMendIt() throws Exception {
    know(6);
    aoc.write("day01.py", READ + "print(n[7])\n");
    aoc.write("day02.py", "import no_such_library\nprint()\n");
    aoc.write(
        "day03.py",
        "import socket\nprint(socket.create_connection(('127.0.0.1', %s)))\n"
            .formatted(siteUrl.replaceFirst(".*:", "")));
    aoc.write("day04.py", READ + "open('/no/such.tbl')\n");
    aoc.write("such.tbl", "1");
    aoc.write("day05.py", READ + "print(0)\n");
    Path outside = aoc.write("../elsewhere.txt", MINE).normalize();
    aoc.write("day06.py", "print(sum(map(int, open('%s'))))\n".formatted(outside));

    assertThat(aoc.run("adopt . 2026 --yes").out())
        .contains(
            "day 1: not adopted: it exited with code 1: IndexError: list index out of range (day01.py:3)\n",
            "day 2: not adopted: it lacks a library",
            "day 3: not adopted: it needs the network",
            "day 5: not adopted: it prints the same for any input\n",
            "day 6: not adopted: it reads " + outside)
        .containsPattern("day 4: not adopted: .*such.tbl.*\\(key to set: keep\\)");
  }

  @Test
  void aTableThatADayNeedsIsKept() throws Exception {
    aoc.write(
        "day01.py", READ + "print(sum(n) * int(open('scale.tbl').read()))\nprint(n[0] * n[-1])\n");
    aoc.write("scale.tbl", "1");

    adoptsAll(1);

    assertThat(manifest()).contains("keep = [\"scale.tbl\"]");
  }

  @Test
  void aNamedProfileIsTheOnlyOne() throws Exception {
    know(1);
    aoc.write("day01.py", READ + "print(sum(n))\nprint(n[0] * n[-1])\n");

    assertThat(aoc.run("adopt . 2026 --yes --profile empty").out())
        .contains("there is no input to try it on");
  }
}
