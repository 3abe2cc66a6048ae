package aoc.day17.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * What every engine must do. Jobs that it declines are skipped, but it may not decline them all.
 * Extend it and name your engine:
 *
 * <pre>{@code
 * class MyEngineTest extends CubeEngineContract {
 *   protected CubeEngine engine() { return new MyEngine(); }
 * }
 * }</pre>
 */
public abstract class CubeEngineContract {
  private static final Seed GLIDER = Seed.parse(".#.\n..#\n###");
  private static final Map<String, Job> SMALL_JOBS = smallJobs();

  /** The oracle is slow, so engines tested in one run share its results. */
  private static final Map<String, Result> ORACLE_RESULTS = new ConcurrentHashMap<>();

  /** For subclasses. */
  protected CubeEngineContract() {}

  /** The engine under test. */
  protected abstract CubeEngine engine();

  @Test
  void hasAUsableId() {
    assertThat(engine().id()).matches("[a-z0-9][a-z0-9-]*").isNotEqualTo("all");
  }

  @Test
  void isListedAsAService() {
    assertThat(ServiceLoader.load(CubeEngine.class).stream().map(found -> found.type().getName()))
        .as("the classes in META-INF/services/aoc.day17.api.CubeEngine")
        .contains(engine().getClass().getName());
  }

  @Test
  void acceptsSomeJob() {
    List<Job> jobs = new ArrayList<>(SMALL_JOBS.values());
    jobs.addAll(List.of(Job.of(GLIDER, 3, 6), Job.of(GLIDER, 4, 6)));
    assertThat(jobs).anyMatch(job -> engine().refusal(job).isEmpty());
  }

  /** One instance runs them all, which catches state kept between jobs. */
  @TestFactory
  List<DynamicTest> gliderReachesThePublishedPopulations() {
    CubeEngine engine = engine();
    return List.of(
        check("2 dimensions", engine, Job.of(GLIDER, 2, 6), () -> Result.of(5, 5)),
        check("3 dimensions", engine, Job.of(GLIDER, 3, 6), () -> Result.of(112, 68)),
        check("4 dimensions", engine, Job.of(GLIDER, 4, 6), () -> Result.of(848, 141)),
        check("3 dimensions again", engine, Job.of(GLIDER, 3, 6), () -> Result.of(112, 68)));
  }

  @TestFactory
  List<DynamicTest> agreesWithTheRulesReadLiterally() {
    CubeEngine engine = engine();
    List<DynamicTest> tests = new ArrayList<>();
    SMALL_JOBS.forEach(
        (name, job) ->
            tests.add(
                check(
                    name,
                    engine,
                    job,
                    () -> ORACLE_RESULTS.computeIfAbsent(name, unused -> Oracle.run(job)))));
    return tests;
  }

  private static DynamicTest check(
      String name, CubeEngine engine, Job job, Supplier<Result> right) {
    return dynamicTest(
        name,
        () -> {
          Optional<String> refusal = engine.refusal(job);
          assumeTrue(refusal.isEmpty(), () -> refusal.orElseThrow());
          Result result = engine.run(job, Progress.NONE);
          Result expected = right.get();
          assertThat(result.population())
              .as("the population at %s, from%n%s%n", job, job.seed())
              .isEqualTo(expected.population());
          if (result.cosets().isPresent()) {
            assertThat(result.cosets())
                .as("the cosets at %s, from%n%s%n", job, job.seed())
                .isEqualTo(expected.cosets());
          }
        });
  }

  private static Map<String, Job> smallJobs() {
    Random random = new Random(2020_17);
    Seed soup = soup(5, 4, random);
    Map<String, Job> jobs = new LinkedHashMap<>();
    jobs.put("no cycles", Job.of(soup, 4, 0));
    jobs.put("no active cube", Job.of(Seed.parse("..."), 4, 6));
    jobs.put("a seed wider than a machine word", Job.of(soup(70, 2, random), 3, 3));
    jobs.put("a seed taller than a machine word", Job.of(soup(2, 70, random), 3, 3));
    jobs.put("many cycles", Job.of(soup, 2, 40));
    jobs.put("seven cycles", Job.of(soup, 3, 7));
    jobs.put("five dimensions", Job.of(GLIDER, 5, 2));
    jobs.put("a lone survivor", Job.of(Seed.parse("#"), 4, 2).withRule(Rule.parse("B3/S0")));
    for (String rule : List.of("B3/S23", "B36/S23", "B1/S1", "B2/S", "B/S234", "B3,10/S2,3,12")) {
      for (int dimensions = 2; dimensions <= 4; dimensions++) {
        Job job = Job.of(soup, dimensions, 6 - dimensions).withRule(Rule.parse(rule));
        jobs.put(job.toString(), job);
      }
    }
    return jobs;
  }

  private static Seed soup(int width, int height, Random random) {
    return Seed.of(width, height, (x, y) -> random.nextBoolean());
  }
}
