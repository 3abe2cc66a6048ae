package aoc.tests;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.tests.Aoc.Run;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BenchTest extends AtFullSpeed {
  @FullOnly
  @Test
  void whatJavaItselfPrintsIsNotBlamedOnASolver() throws Exception {
    aoc.addSolver("Wrong", "", "return Answer.of(8);");
    aoc.environment.put("_JAVA_OPTIONS", "-Xss2m");
    assertThat(aoc.run("bench 2026 1 --quick").err()).contains("not timed").doesNotContain("muted");
  }

  @Test
  void timesAUsersSolverButNotAWrongOne() throws Exception {
    aoc.addSolver(
        "Right",
        "",
        "System.out.println(\"chatter\"); return Answer.of(new String(new char[100_000]).length() / 14_000);");
    aoc.addSolver("Wrong", "", "return Answer.of(8);");
    aoc.write(
        "earlier.json",
        "{\"results\":[{\"year\":2026,\"day\":1,\"part\":1,\"engine\":\"right\",\"micros\":1.5,\"errorMicros\":0}]}");
    Run run = aoc.run("bench 2026 1 --quick --format json --compare earlier.json --save now.json");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).contains("wrong is not timed (fail)").containsOnlyOnce("muted");
    assertThat(run.out() + run.err()).doesNotContain("chatter");
    assertThat(run.byEngine("earlierMicros")).isEqualTo(Map.of("right", "1.5"));
    assertThat(Double.parseDouble(run.byEngine("micros").get("right"))).isPositive();
    assertThat(Long.parseLong(run.byEngine("bytes").get("right"))).isGreaterThan(200_000);
    assertThat(aoc.folder.resolve("now.json")).content().contains("\"errorMicros\"");
  }
}
