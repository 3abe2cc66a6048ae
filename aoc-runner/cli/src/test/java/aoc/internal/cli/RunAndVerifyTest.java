package aoc.internal.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.cli.Sandbox.Run;
import aoc.internal.kit.Xml;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;

class RunAndVerifyTest {
  private Sandbox aoc;

  @BeforeEach
  void start(@TempDir Path folder) {
    aoc = new Sandbox(folder);
  }

  @Test
  void labelsTheExampleButNeverFallsBackInPlain() {
    Run text = aoc.run("run 2021 1");
    assertThat(text.out()).contains("(example): 3");
    assertThat(text.err()).contains("EXAMPLE", "aoc input add 2021 1 FILE");
    assertThat(aoc.run("run 2021 1 --format plain"))
        .extracting(Run::exit, Run::out)
        .containsExactly(2, "");
    assertThat(aoc.run("run 2021 1 --format=plain --example").out()).isEqualTo("3\n");
  }

  @Test
  void printsTheJsonOfTheContract() {
    aoc.pipe("4\n5", "input add 2021 1 -");
    aoc.run("answer set 2021 1 1 9");
    assertThat(
            aoc.run("--format json run 2021 1 --part 1")
                .out()
                .replaceAll("\"millis\":[0-9.]+", "\"millis\":0"))
        .isEqualTo(
            """
            {"results":[{"year":2021,"day":1,"part":1,"engine":"sum","source":"profile","input":"default",\
            "answer":"9","expected":"9","status":"pass","counts":true,"millis":0,"message":null}]}
            """);
  }

  @Test
  void aKnownAnswerHoldsOnlyForItsTextAndDefaultParameters() {
    aoc.pipe("4\n5", "input add 2021 1 -");
    aoc.run("answer set 2021 1 1 -10");
    assertThat(aoc.run("run 2021 1").exit()).isEqualTo(1);
    assertThat(aoc.run("run 2021 1 -P scale=1").exit()).isEqualTo(1);
    assertThat(aoc.pipe("4\r\n5\r\n", "run 2021 1 --input -").exit()).isEqualTo(1);
    assertThat(aoc.run("run 2021 1 -P scale=2").out()).contains("18  unchecked");
    assertThat(aoc.pipe("6", "run 2021 1 --input -").out()).contains("6  unchecked");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
                                 | run 2021 1 --engine sun   | did you mean 'sum'?
                                 | run 2021 5                | the nearest is 2021 day 2
                                 | run 2021 26               | there is no day 26
                                 | run 2021 1 --part 3       | there is no part 3
                                 | run 2021 1 -P scael=2     | did you mean 'scale'?
                                 | run 2021 1 --timeout 0    | more than 0
                                 | verfy                     | did you mean 'verify'?
                                 | input ad                  | did you mean 'add'?
                                 | list --format yaml        | choose from text, plain, json
                                 | list --profile ../x       | cannot name a profile
                                 | verify --profile nobody   | unknown profile
                                 | input add 2021 1 -        | empty
      <!DOCTYPE html><p>         | input add 2021 1 -        | HTML page
      Please log in to get it.   | run 2021 1 --input -      | "please log in" page
      1x                         | run 2021 2 --engine all --input - | line 1, column 1
      """)
  void badInputGetsExitTwoAndOneMessage(String stdin, String line, String message) {
    Run run = aoc.pipe(requireNonNullElse(stdin, ""), line);
    assertThat(run.exit()).isEqualTo(2);
    assertThat(run.err()).contains(message).hasLineCount(1);
  }

  @Test
  void verifyCoversEveryProfileAndShowsADisagreement() throws Exception {
    aoc.pipe("1", "input add 2021 2 -");
    aoc.pipe("-4", "input add 2021 2 - --profile other");
    Path report = aoc.folder.resolve("reports/junit.xml");
    Run run = aoc.run("verify --junit " + report);
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("(other): sum, absolute: its answer differs", "DISAGREE");
    Element suites =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(report.toFile())
            .getDocumentElement();
    assertThat(suites.getAttribute("failures")).isEqualTo("2");
    assertThat(aoc.run("verify --profile default").exit()).isZero();
    assertThat(aoc.run("verify --reveal").out())
        .contains("sum: -4 differs from the answer of absolute");
  }

  @Test
  void verifyCountsTheAnswersThatNoEngineChecked() {
    aoc.pipe("1", "input add 2021 9 -");
    aoc.run("answer set 2021 9 1 5");
    Run lenient = aoc.run("verify");
    assertThat(lenient.exit()).isZero();
    assertThat(lenient.out())
        .contains("1 known answer checked by no engine: 2021 day 9 part 1 (default)");
    assertThat(aoc.run("verify --strict").exit()).isEqualTo(1);
  }

  @Test
  void recordsOnlyWhatTheEnginesAgreeOn() {
    aoc.pipe("7", "input add 2021 1 -");
    aoc.pipe("-4", "input add 2021 2 -");
    assertThat(aoc.run("answer record").exit()).isEqualTo(1);
    assertThat(aoc.run("answer list --format plain").out())
        .isEqualTo("default\t2021\t1\t1\trecorded\t7\n");
    aoc.run("answer set 2021 1 1 7");
    assertThat(aoc.run("answer list").out()).contains("confirmed");
  }

  @Test
  void runsSeveralStoredExamplesWithTheirParameters() {
    aoc.pipe("5", "example add 2021 1 - --part 1 --expect 10 -P scale=2");
    aoc.pipe("6", "example add 2021 1 - --part 1 --expect 7");
    assertThat(aoc.run("run 2021 1 --example --format plain"))
        .extracting(Run::exit, Run::out)
        .containsExactly(1, "3\n10\n6\n");
    aoc.run("example remove 2021 1 example-2");
    assertThat(aoc.run("run 2021 1 --example").exit()).isZero();
  }

  @Test
  void whatIsRemovedJudgesNothingButIsKept() {
    aoc.pipe("4\n5", "input add 2021 1 -");
    aoc.pipe("6", "input add 2021 1 - --profile other");
    aoc.run("answer set 2021 1 1 10");
    assertThat(aoc.run("profile list --format plain").out())
        .isEqualTo("default\t1\t1\t-\t-\nother\t1\t0\t-\t-\n");
    assertThat(aoc.run("answer remove 2021 1").out()).contains("Removed 1 answer");
    assertThat(aoc.run("run 2021 1").out()).contains("9  unchecked");
    assertThat(aoc.run("answer remove 2021 1 1").exit()).isEqualTo(2);
    String kept = aoc.run("input remove 2021 1").out().strip().replaceFirst(".*kept as ", "");
    assertThat(Path.of(kept)).hasContent("4\n5");
    assertThat(aoc.run("input show 2021 1").exit()).isEqualTo(2);
    assertThat(aoc.run("input show 2021 1 --profile other").out()).isEqualTo("6\n");
  }

  @Test
  void aLockedDaySaysWhenItUnlocks() {
    aoc.now = Instant.parse("2021-12-02T04:00:00Z");
    assertThat(aoc.run("run 2021 2").err())
        .contains("unlocks at 05:00 UTC")
        .doesNotContain("input add");
  }

  @Test
  void anEscapeCharacterInATableStaysText() {
    aoc.pipe("1", "input add 2021 1 -");
    aoc.run("answer set 2021 1 1 \033]0;x\007");
    assertThat(aoc.run("answer list").out()).contains("\\u001b]0;x\\u0007");
  }

  @Test
  void aRangeOrAllSelectsDays() {
    aoc.pipe("4", "input add 2021 2 -");
    assertThat(aoc.run("run all --format plain").out()).isEqualTo("4\n");
    assertThat(aoc.run("run 2021 2-9 --format plain").out()).isEqualTo("4\n");
    assertThat(aoc.run("verify 2021 1-2").out()).contains("2021 day 1", "2021 day 2");
    assertThat(aoc.run("run 2021 2-1").err()).contains("earlier day first");
    assertThat(aoc.run("run 2021 1-x").err()).contains("a range such as 1-10");
  }

  @Test
  void todayFollowsTheSitesClock() {
    aoc.now = Instant.parse("2021-12-02T04:59:59Z");
    assertThat(aoc.run("run today").out()).contains("2021 day 1 ");
    aoc.now = aoc.now.plusSeconds(1);
    assertThat(aoc.run("run --part 1 today").out()).contains("2021 day 2 ");
    aoc.now = Instant.parse("2025-12-13T12:00:00Z");
    assertThat(aoc.run("run today").err()).contains("no puzzle today");
  }

  @Test
  void completesCommandsDaysAndEngines() {
    assertThat(aoc.run("__complete -- ver").out()).isEqualTo("verify\n");
    assertThat(aoc.run("__complete -- input im").out()).isEqualTo("import\n");
    assertThat(aoc.run("__complete -- run 2021 2 --engine a").out()).isEqualTo("absolute\nall\n");
    assertThat(aoc.run("__complete -- run --ti").out()).isEqualTo("--timeout\n");
  }

  @Test
  void everyCommandHasHelp() {
    List<String> names = aoc.run("__complete -- ").out().lines().toList();
    assertThat(names).startsWith("start", "run", "verify", "list", "bench").endsWith("completion");
    for (String name : names) {
      assertThat(aoc.run(name + " --help").out()).contains("Usage: aoc " + name, "--format");
    }
  }

  @Test
  void theJunitReportHasOnlyWhatJenkinsAllows() throws Exception {
    aoc.pipe("1", "input add 2021 2 -");
    aoc.pipe("-4", "input add 2021 2 - --profile other");
    Path report = aoc.folder.resolve("junit.xml");
    aoc.run("verify --junit " + report);

    Xml root = Xml.parse(Files.readAllBytes(report));
    assertThat(root.attributes()).containsOnlyKeys("name", "tests", "failures", "errors", "time");
    assertThat(root.children()).isNotEmpty();
    for (Xml suite : root.children()) {
      assertThat(suite.attributes())
          .containsOnlyKeys("name", "tests", "failures", "errors", "skipped", "time");
      for (Xml test : suite.children()) {
        assertThat(test.attributes()).containsOnlyKeys("classname", "name", "time");
        assertThat(test.children())
            .allSatisfy(outcome -> assertThat(outcome.attributes()).containsOnlyKeys("message"));
      }
    }
  }
}
