package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import aoc.tests.Aoc.Running;
import java.io.File;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

@FullOnly
class StoreSafetyTest extends EndToEnd {
  @Test
  void twentyWritersOfOneFileLoseNothing() throws Exception {
    aoc.ok("input add 2021 1", aoc.write("in.txt", "x"));
    List<Running> writers = new ArrayList<>();
    for (int i = 0; i < 20; i++) {
      writers.add(aoc.start("answer set 2021 1 1 value-" + i + " --force"));
    }
    for (Running writer : writers) {
      assertThat(writer.finish().exit()).isZero();
    }
    List<String> rows =
        Files.readAllLines(aoc.store().resolve("profiles/default/answers/2021/01.tsv"));
    assertThat(rows)
        .filteredOn(row -> row.contains("value-"))
        .hasSize(20)
        .filteredOn(row -> row.contains("confirmed"))
        .hasSize(1);
  }

  @Test
  void aKillDuringAWriteLeavesTheOldValueOrTheNew() throws Exception {
    String large = "0123456789abcde\n".repeat(1_000_000);
    aoc.ok("input add 2021 1", aoc.write("old.txt", "old\n"));
    File inputs = aoc.store().resolve("profiles/default/inputs/2021").toFile();
    Process writer = aoc.start("input add 2021 1 --force", aoc.write("new.txt", large)).process();
    while (writer.isAlive()
        && inputs.list().length == 1
        && new File(inputs, "01.txt").length() == 4) {
      Thread.onSpinWait();
    }
    writer.destroyForcibly().waitFor();
    assertThat(List.of("old\n", large).contains(aoc.ok("input show 2021 1").out())).isTrue();
    aoc.ok("input add 2021 1 old.txt --force");
  }

  @Test
  void aDiskThatTakesNoMoreGivesExitThreeAndKeepsTheOldValue() throws Exception {
    aoc.ok("input add 2021 1", aoc.write("old.txt", "old\n"));
    aoc.write("new.txt", "new\n".repeat(100_000));
    Run full = aoc.shell("sh", "ulimit -f 16; aoc input add 2021 1 new.txt --force");
    assertThat(full.exit()).isEqualTo(3);
    assertThat(full.err()).contains("cannot write", "01.txt").hasLineCount(1);
    assertThat(aoc.ok("input show 2021 1").out()).isEqualTo("old\n");

    aoc.environment.put("AOC_HOME", aoc.folder.resolve("old.txt/store").toString());
    assertThat(aoc.run("input add 2021 1 new.txt").exit()).isEqualTo(3);
  }
}
