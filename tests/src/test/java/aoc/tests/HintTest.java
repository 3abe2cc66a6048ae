package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

/** That the sources which {@code aoc hint} reads are shipped. The command has unit tests. */
class HintTest extends EndToEnd {
  @Test
  void theYearsAndDay17BringTheirSources() throws Exception {
    assertThat(aoc.ok("hint 2016 23 --level 3").out())
        .contains("Day 23: Safe Cracking.", "class Assembunny", "interface Loop");
    assertThat(aoc.ok("hint 2020 17 --level 3").out())
        .contains("Day 17: Conway Cubes.", "class PythonDictEngine");
  }
}
