package aoc.internal.ships;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.ships.api.Search;
import aoc.ships.api.ShipEngine;
import aoc.ships.api.Symmetry;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.ServiceLoader;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The engines share no search code, so each is the other's oracle for the verdict "none". */
class AgreementTest {
  private static final int CASES =
      Boolean.getBoolean("aoc.slow") ? 500 : Boolean.getBoolean("aoc.full") ? 15 : 5;
  private static final List<String> SLOW = List.of("c/2", "c/3", "c/4", "2c/4", "2c/5");
  private static final List<String> FAST = List.of("c/1", "2c/2", "c/2", "2c/3", "c/3", "3c/4");

  /** Ships are rare, so searches are drawn until the table has given each verdict often enough. */
  @Test
  void enginesAgreeOnRandomRules() {
    Random random = new Random(17);
    Map<String, Integer> compared = new HashMap<>(Map.of("found", 0, "none", 0));
    for (int draw = 0; draw < 100 * CASES && Collections.min(compared.values()) < CASES; draw++) {
      Search search = randomSearch(random);
      String verdict = new Recorder(search).run(engine("table"));
      if (compared.get(verdict) < CASES) {
        compared.merge(verdict, 1, Integer::sum);
        assertThat(new Recorder(search).run(engine("sat"))).as("%s", search).isEqualTo(verdict);
      }
    }
    assertThat(compared.values()).containsOnly(CASES);
  }

  @ParameterizedTest
  @CsvSource({
    "table, c/4, 7, odd, found",
    "table, c/6, 6, even, none",
    "sat, 2c/4, 5, asymmetric, found",
    "sat, c/3, 4, even, none"
  })
  void shardsTogetherGiveThePlainVerdict(
      String id, String velocity, int width, String symmetry, String verdict) {
    assertThat(inShards(strip(velocity, width, symmetry), engine(id), 3))
        .contains(verdict)
        .isSubsetOf(verdict, "none");
  }

  @ParameterizedTest
  @CsvSource({
    "table, c/4, 7, odd, found",
    "table, c/6, 6, even, none",
    "sat, c/3, 6, even, found",
    "sat, c/3, 5, even, none"
  })
  void aSearchStoppedAgainAndAgainGivesThePlainVerdict(
      String id, String velocity, int width, String symmetry, String verdict) {
    Recorder host = new Recorder(strip(velocity, width, symmetry).withThreads(2));
    List<String> verdicts = new ArrayList<>();
    Duration time = Duration.ofNanos(1000);
    do {
      verdicts.add(host.within(time).run(engine(id)));
      time = time.multipliedBy(3);
    } while (verdicts.get(verdicts.size() - 1).equals("unknown"));
    assertThat(verdicts).startsWith("unknown").endsWith(verdict);
  }

  private static List<String> inShards(Search search, ShipEngine engine, int shards) {
    return IntStream.range(0, shards)
        .mapToObj(shard -> new Recorder(search.withShard(shard, shards)).run(engine))
        .toList();
  }

  /** As the command finds it, so that the tests fail if either engine is no longer installed. */
  private static ShipEngine engine(String id) {
    return ServiceLoader.load(ShipEngine.class).stream()
        .map(ServiceLoader.Provider::get)
        .filter(engine -> engine.id().equals(id))
        .findFirst()
        .orElseThrow();
  }

  private static Search strip(String velocity, int width, String symmetry) {
    return Recorder.search("B3/S23", velocity, width, symmetry)
        .withFixedStrip(true)
        .withLookahead(20)
        .withSolvers(List.of("sat4j"));
  }

  private static Search randomSearch(Random random) {
    boolean b2 = random.nextBoolean();
    String rule = (b2 ? "B2" + some(random, 3) : "B3" + some(random, 4)) + "/S" + some(random, 0);
    List<String> velocities = b2 ? FAST : SLOW;
    Symmetry symmetry = List.of(Symmetry.values()).get(random.nextInt(4));
    int width = (symmetry == Symmetry.ASYMMETRIC ? 4 : 3) + random.nextInt(2);
    return Recorder.search(
            rule, velocities.get(random.nextInt(velocities.size())), width, symmetry.name())
        .withFixedStrip(true)
        .withThreads(1 + random.nextInt(2))
        .withLookahead(8 + random.nextInt(10))
        .withSolvers(List.of("sat4j"));
  }

  private static String some(Random random, int least) {
    StringBuilder counts = new StringBuilder();
    IntStream.rangeClosed(least, 8).filter(n -> random.nextInt(3) == 0).forEach(counts::append);
    return counts.toString();
  }
}
