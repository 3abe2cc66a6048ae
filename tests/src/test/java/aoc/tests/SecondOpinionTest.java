package aoc.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The bundled solver beside the user's: what it tells, and what it keeps to itself. */
class SecondOpinionTest extends EndToEnd {
  /** An invented expense report of 2020 day 1: 1234 * 786, and 1000 * 611 * 409. */
  private static final String EXPENSES = "1234\n5\n1000\n786\n611\n1999\n409\n";

  private static final List<String> SECRETS = List.of("969924", "249899000");

  private void addDay(int year, int day, String part1) throws Exception {
    aoc.write(
        "src/year%d/Day%02d.java".formatted(year, day),
        "package year%d; import aoc.api.*; public class Day%02d extends aoc.toolkit.Day { public Object part1(Input input) { %s } }"
            .formatted(year, day, part1));
  }

  @FullOnly
  @ParameterizedTest
  @ValueSource(strings = {"return null;", "return 7;"})
  void nothingShowsStoresOrSendsAnUnsolvedAnswer(String body) throws Exception {
    aoc.ok("new 2020 1");
    addDay(2020, 1, body);
    aoc.ok("input add 2020 1", aoc.write("in.txt", EXPENSES));

    List<String> lines =
        new ArrayList<>(
            List.of(
                "answer record --force",
                "bench 2020 1 --part 1 --engine bundled --quick --save --format json",
                "submit 2020 1 --part 1 --yes --engine bundled --force",
                "shrink 2020 1 --part 1 --keep --debug"));
    for (String format : List.of("text", "plain", "json")) {
      for (String command :
          List.of(
              "run all --engine all",
              "run 2020 1",
              "verify 2020 1 --junit " + format + ".xml",
              "answer record",
              "submit 2020 1 --part 1 --yes",
              "shrink 2020 1 --part 1")) {
        lines.add(lines.size() - 4, command + " --format " + format);
      }
    }
    for (String line : lines) {
      aoc.run(line);
    }

    try (Stream<Path> written = Files.walk(aoc.scratch)) {
      assertThat(written.filter(Files::isRegularFile).toList())
          .hasSizeGreaterThan(2 * lines.size())
          .allSatisfy(file -> assertThat(file).content(ISO_8859_1).doesNotContain(SECRETS));
    }
    assertThat(aoc.run("run 2020 1 --engine bundled --reveal").out()).contains(SECRETS);
  }

  @Test
  void theUserLearnsWhetherItAgreesOrWhichWayItDiffers() throws Exception {
    aoc.ok("new 2020 1");
    aoc.ok("input add 2020 1", aoc.write("in.txt", EXPENSES));

    addDay(2020, 1, "return 7;");
    Run differs = aoc.run("run 2020 1 --part 1");
    assertThat(differs.exit()).isEqualTo(1);
    assertThat(differs.out()).contains("7  DISAGREE", "too low");
    assertThat(differs.err()).contains("aoc shrink 2020 1 --part 1");

    addDay(2020, 1, "return 1234 * 786;");
    assertThat(aoc.ok("run 2020 1 --part 1").out()).contains("969924  agrees");
    assertThat(aoc.ok("run 2020 1 --part 1 --format json").byEngine("answer"))
        .containsEntry("bundled", "null");
  }

  @Test
  void shrinkFindsTheLineAndKeepsIt() throws Exception {
    aoc.write("aoc.toml", "");
    // Counts a letter's occurrences with < where the policy means <=.
    addDay(
        2020,
        2,
        """
        return input.lines().stream().map(line -> line.fields("{}-{} {}: {}")).filter(f -> {
          long count = f.get(3).chars().filter(c -> c == f.get(2).charAt(0)).count();
          return f.get(0).toInt() <= count && count < f.get(1).toInt();
        }).count();""");
    aoc.ok(
        "input add 2020 2",
        aoc.write(
            "in.txt", "1-9 a: abc\n".repeat(200) + "2-3 q: qxqyqz\n" + "4-5 b: abb\n".repeat(200)));

    Run run = aoc.run("shrink 2020 2 --part 1 --cut --keep --format json");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .matches(
            "\\{\"input\":\"\\d-\\d q: q+\\\\n\",.*\"answers\":\\[\\{\"engine\":\"workspace\",\"answer\":\"0\"},\\{\"engine\":\"bundled\",\"answer\":\"1\"}],\"tries\":\\d+.*\\s");
    assertThat(aoc.run("run 2020 2 --part 1 --example").out()).contains("(example-1): 0  FAIL");
    aoc.ok("shrink 2020 2 --part 1 --input", aoc.write("fine.txt", "1-9 a: abc"));
  }

  @Test
  void anInventedExampleIsANoteOnlyOnceARealInputPasses() throws Exception {
    aoc.write("aoc.toml", "");
    addDay(2020, 1, "return 969924;");
    assertThat(aoc.run("verify").out()).contains("FAIL");

    aoc.ok("input add 2020 1", aoc.write("in.txt", EXPENSES));

    assertThat(aoc.ok("verify --strict").out()).contains("note", "the example is invented");
  }

  @Test
  void aParameterShowsAnAnswerOnlyIfItChangesIt() throws Exception {
    aoc.write("aoc.toml", "");
    aoc.ok("input add 2020 17", aoc.write("in.txt", "###\n"));

    for (String set : List.of("dims=3", "dims=4", "cycles=06", "rule=b3/s23")) {
      assertThat(aoc.ok("run 2020 17 --part 1 -P " + set).out()).contains("(hidden)");
    }
    assertThat(aoc.ok("run 2020 17 --part 1 -P dims=2 --format plain").out()).isEqualTo("3\n");
  }
}
