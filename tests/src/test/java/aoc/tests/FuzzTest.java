package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import com.fasterxml.jackson.jr.ob.JSON;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** {@code fuzz}, {@code generate} and their kin, mostly on a made-up puzzle: add up the lines. */
class FuzzTest extends EndToEnd {
  private static final String NUMBERS = "input.lines().stream().mapToInt(Line::toInt)";
  private static final String SUM = "return " + NUMBERS + ".sum();";
  private static final String LOSES_LARGE = "return " + NUMBERS + ".filter(n -> n < 90).sum();";

  private void write(int year, String className, String head, String body) throws Exception {
    aoc.write("aoc.toml", "");
    aoc.write(
        "src/year%s/%s.java".formatted(year, className),
        "package year%s; import aoc.api.*; import aoc.toolkit.*; public class %s %s { %s }"
            .formatted(year, className, head, body));
  }

  private void addEngine(int year, String className, String part1) throws Exception {
    write(year, className, "extends Day", "public Object part1(Input input) { " + part1 + " }");
  }

  private void addGenerator(int year, String day, String body) throws Exception {
    write(
        year,
        "Day" + day + "Generator",
        "implements Generator",
        "public String generate(Choices choices) { " + body + " }");
  }

  private void addSums(String mine) throws Exception {
    addGenerator(
        2026, "01", "return choices.lines(choices.count(1, 50), () -> choices.between(1, 99));");
    addEngine(2026, "Day01Brute", SUM);
    addEngine(2026, "Day01", mine);
  }

  @Test
  void aDifferenceIsShrunkRepeatedAndKept() throws Exception {
    addSums(LOSES_LARGE);

    Run run = aoc.run("fuzz --seed 5 --keep --junit report.xml");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "workspace: differs", "\n\n90\n\n", "0 (too low)", "aoc generate 2026 1 --seed 5");
    assertThat(aoc.folder.resolve("report.xml")).content().contains("failures=\"1\"", "brute: 90");
    assertThat(aoc.folder.resolve("examples/2026/01/example-1.txt")).hasContent("90");
    assertThat(aoc.folder.resolve("examples/2026/01/example-1.answers")).hasContent("part1 = 90");

    String command = run.out().replaceFirst("(?s).*Repeat it with: aoc ([^\n]*).*", "$1");
    assertThat(aoc.run(command + " --format json").out())
        .contains(
            """
            {"year":2026,"day":1,"part":1,"engine":"workspace","status":"differs","rounds":1,\
            "input":"90\\n","parameters":{},"answers":[{"engine":"workspace","answer":"0"},\
            {"engine":"brute","answer":"90"}]""");
  }

  @FullOnly
  @Test
  void eachWayToGoWrongHasItsStatus() throws Exception {
    addSums(SUM);
    String large = NUMBERS + ".anyMatch(n -> n >= 90)";
    addEngine(2026, "Day01Hangs", "while (" + large + ") {} " + SUM);
    addEngine(2026, "Day01Exits", "if (" + large + ") System.exit(4); " + SUM);
    addEngine(2026, "Day01Leans", "input.lines().get(49); " + SUM);
    addEngine(2026, "Day01Unsolved", "return Answer.unsolved();");

    Run run = aoc.run("fuzz 2026 1 --part 1 --rounds 12 --seed 1 --timeout 2 --format json");

    assertThat(run.byEngine("status"))
        .isEqualTo(
            Map.of(
                "workspace", "agree",
                "hangs", "differs",
                "exits", "differs",
                "leans", "small-only",
                "unsolved", "skipped"));
    assertThat(run.byEngine("input")).containsEntry("exits", "90\n").containsEntry("hangs", "90\n");
    aoc.ok("fuzz 2026 1 --part 1 --engine leans --rounds 6");
  }

  @FullOnly
  @Test
  void aSureEngineThatDeclinesRealInputsStillServesOnSmallOnes() throws Exception {
    addSums(LOSES_LARGE);
    addEngine(
        2026,
        "Day01Brute",
        "if (input.lines().size() > 9) throw new DeclinedException(\"too long\"); " + SUM);

    Run run = aoc.run("fuzz --part 1 --seed 1");

    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out())
        .contains("differs", "only small inputs were compared", "too long", "\n\n90\n\n");
  }

  @FullOnly
  @Test
  void aSolverThatVerifyWouldWaitForIsNotTakenToHang() throws Exception {
    addSums(
        "if (input.lines().size() == 50) try { Thread.sleep(11_000); } catch (InterruptedException e) {} "
            + SUM);

    assertThat(aoc.ok("fuzz --part 1 --rounds 1 --seed 1").out()).contains("agree");
  }

  @FullOnly
  @Test
  void theAnswerOfTheLessSureEngineIsNotKept() throws Exception {
    addSums(LOSES_LARGE);

    assertThat(aoc.run("fuzz --part 1 --engine brute --keep --seed 5").err()).contains("not kept");
    assertThat(aoc.folder.resolve("examples")).doesNotExist();
  }

  @FullOnly
  @Test
  void whatIsMissingIsNamedWithTheCommandThatAddsIt() throws Exception {
    assertThat(aoc.run("fuzz").err()).contains("no solver of yours");
    aoc.ok("new 2026 1");
    Run lonely = aoc.run("fuzz");
    assertThat(lonely.exit()).isEqualTo(2);
    assertThat(lonely.out()).contains("aoc new 2026 1 --variant brute");

    aoc.ok("new 2026 1 --variant brute");
    assertThat(aoc.run("fuzz").out()).contains("aoc new 2026 1 --generator");
    assertThat(aoc.run("generate 2026 1").exit()).isEqualTo(2);

    aoc.ok("new 2026 1 --generator");
    assertThat(aoc.ok("generate 2026 1 --size 0.003").out()).matches("([LR] \\d+\n){3}");
    assertThat(aoc.run("new 2026 1 --variant ../x").exit()).isEqualTo(2);
  }

  @FullOnly
  @Test
  void aBrokenGeneratorBlamesNoSolverAndIsNotReplaced() throws Exception {
    addSums(SUM);
    addGenerator(2026, "01", "return \"\" + choices.between(2, 1);");
    Run run = aoc.run("fuzz --part 1 --format json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out()).contains("\"skipped\"", "no number from 2 to 1 (Day01Generator.java:1)");

    addGenerator(2023, "09", "does not compile");
    assertThat(aoc.run("generate 2023 9")).extracting(Run::exit, Run::out).containsExactly(1, "");
    addEngine(2023, "Day09", "return 7;");
    assertThat(aoc.run("fuzz 2023 9").out()).contains("skipped (your generator did not load)");
  }

  @FullOnly
  @Test
  void aGeneratedInputThatIsTheUsersOwnIsAsHiddenAsTheirs() throws Exception {
    addGenerator(2023, "09", "return \"1111 2222 3333\";");
    addEngine(2023, "Day09", "return 7;");
    assertThat(aoc.ok("generate 2023 9 --format json").out()).contains("[\"4444\",\"0\"]");

    aoc.ok("input add 2023 9", aoc.write("in.txt", "1111 2222 3333"));

    for (String line :
        List.of(
            "generate 2023 9 --format json", "fuzz --keep --junit r.xml", "fuzz --format json")) {
      assertThat(aoc.run(line).toString()).contains("3333").doesNotContain("4444");
    }
    assertThat(aoc.folder.resolve("r.xml")).content().doesNotContain("4444");
    assertThat(aoc.folder.resolve("examples")).doesNotExist();
    assertThat(aoc.run("fuzz --reveal").out()).contains("4444");
  }

  @FullOnly
  @Test
  void shrinkShowsAGeneratedInputAndTheCutOne() throws Exception {
    addSums(LOSES_LARGE);
    aoc.ok("input add 2026 1", aoc.write("in.txt", "5\n6\n0090\n7\n".repeat(9)));

    Map<String, Object> both =
        JSON.std.mapFrom(aoc.run("shrink 2026 1 --part 1 --format json").out());
    assertThat(both).containsEntry("origin", "generated").containsEntry("input", "90\n");
    assertThat(aoc.run("shrink 2026 1 --part 1 --cut --format json").out())
        .contains("\"origin\":\"cut\"");
  }

  @FullOnly
  @Test
  void growthGivesEachEngineACurveAndAChart() throws Exception {
    addSums(LOSES_LARGE);

    Run run = aoc.ok("bench 2026 1 --growth --part 1 --engine brute --svg g.svg --format json");

    assertThat(run.out()).containsPattern("\"engine\":\"brute\",\"exponent\":-?\\d");
    assertThat(Files.readString(aoc.folder.resolve("g.svg"))).contains("<polyline", "part 1 brute");
  }
}
