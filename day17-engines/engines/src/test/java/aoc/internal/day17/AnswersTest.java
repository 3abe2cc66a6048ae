package aoc.internal.day17;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.testing.RealData;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Every engine against the table of answers: the quick rows, or with aoc.slow all it accepts. */
class AnswersTest {
  private static final double SECONDS = Boolean.getBoolean("aoc.slow") ? Double.MAX_VALUE : 0.03;

  @TestFactory
  List<DynamicTest> publicPatterns() throws IOException {
    return rows(Path.of("src/test/resources/day17"), pattern -> true);
  }

  @TestFactory
  List<DynamicTest> realInputs() throws IOException {
    return rows(RealData.path("day17"), pattern -> pattern.startsWith("personal"));
  }

  /** Without the data this counts as skipped, where a factory would vanish from the report. */
  @Test
  void thereAreRealInputs() throws IOException {
    assertThat(realInputs()).isNotEmpty();
  }

  @Test
  void stackCacheReachesThePublishedGliderInTwentyDimensions() {
    Job job = Job.of(Seed.parse(".#.\n..#\n###"), 20, 6);
    assertThat(Bundled.named("stack-cache").run(job, Progress.NONE))
        .isEqualTo(Result.of(72_668_282_093_568L, 954));
  }

  private static List<DynamicTest> rows(Path folder, Predicate<String> wanted) throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    List<String> lines = Files.readAllLines(folder.resolve("answers.tsv"));
    for (String line : lines.subList(1, lines.size())) {
      String[] row = line.split("\t", -1);
      if (wanted.test(row[0])) {
        Seed seed = Seed.parse(Files.readString(folder.resolve(row[0] + ".txt")));
        Job job =
            Job.of(seed, Integer.parseInt(row[3]), Integer.parseInt(row[2]))
                .withRule(Rule.parse(row[1]));
        Result expected = Result.of(new BigInteger(row[4]), new BigInteger(row[5]));
        List<CubeEngine> always = List.of(Bundled.named("all-dims"), Bundled.named("auto"));
        for (CubeEngine engine :
            Stream.concat(always.stream(), Bundled.within(SECONDS, job).stream())
                .distinct()
                .toList()) {
          tests.add(
              dynamicTest(
                  engine.id() + ": " + row[0] + ", " + job,
                  () -> {
                    assertThat(engine.refusal(job)).isEmpty();
                    assertThat(engine.run(job, Progress.NONE))
                        .as("%s: %s", engine.id(), line)
                        .isEqualTo(expected);
                  }));
        }
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }
}
