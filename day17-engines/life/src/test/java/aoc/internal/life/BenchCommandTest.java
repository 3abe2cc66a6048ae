package aoc.internal.life;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.ExitStatus;
import aoc.day17.api.CubeEngine;
import aoc.testkit.CommandTester;
import aoc.testkit.CommandTester.Outcome;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class BenchCommandTest {
  @TempDir Path folder;

  private Outcome bench(CubeEngine engine, String args) {
    String[] all =
        Stream.concat(
                Stream.of("bench", "--svg", folder.resolve("chart.svg").toString()),
                Stream.of(args.split(" ")))
            .toArray(String[]::new);
    return CommandTester.of(new LifeCommand()).service(engine).run(all);
  }

  @Test
  void drawsACurveForEachEngineAsFarAsItGoes() throws Exception {
    Outcome outcome =
        bench(new Faulty("mine", job -> job), "--dims 3..5 --cycles 2 --engine packed,mine");
    assertThat(outcome.status()).isEqualTo(ExitStatus.OK);
    assertThat(outcome.out()).contains("packed: declines at 5 dimensions");
    Document chart =
        DocumentBuilderFactory.newDefaultInstance()
            .newDocumentBuilder()
            .parse(folder.resolve("chart.svg").toFile());
    assertThat(chart.getElementsByTagName("polyline").getLength()).isEqualTo(2);
    assertThat(chart.getElementsByTagName("circle").getLength()).isEqualTo(5);
  }

  @Test
  void aWrongEngineGetsNoChart() {
    Outcome outcome =
        bench(new Faulty("lazy", job -> job.withCycles(0)), "--cycles 1..1 --engine packed,lazy");
    assertThat(outcome.status()).isEqualTo(ExitStatus.FAILED);
    assertThat(outcome.err()).contains("disagree at 1 cycles");
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void anEngineIsStoppedAtTheLimit() {
    Outcome outcome =
        bench(new Faulty("mine", job -> job), "--dims 6..7 --engine python-naive --limit 0.2");
    assertThat(outcome.out()).contains("python-naive: over the limit at 6 dimensions");
    assertThat(outcome.err()).contains("No engine finished");
  }

  @Test
  void aLimitOfZeroIsNoLimit() {
    assertThat(bench(new Faulty("mine", job -> job), "--dims 2 --engine dense --limit 0").status())
        .isEqualTo(ExitStatus.OK);
  }

  @Test
  void noChartIsSavedUnlessAsked() {
    Outcome outcome =
        CommandTester.of(new LifeCommand()).run("bench", "--dims", "3..3", "--engine", "packed");
    assertThat(outcome.status()).isEqualTo(ExitStatus.OK);
    assertThat(Path.of("")).isDirectoryNotContaining("glob:**.svg");
  }
}
