package aoc.internal.ships.sat;

import static aoc.internal.ships.Oracle.shape;
import static aoc.internal.ships.Recorder.search;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.sat.Backend;
import aoc.internal.ships.Oracle;
import aoc.internal.ships.Recorder;
import aoc.internal.ships.table.TableEngine;
import aoc.ships.api.Search;
import aoc.ships.api.Symmetry;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The tree keeps one way to each state, which must never cost a search its last ship. */
class MergingTest {
  private static final int CASES = Boolean.getBoolean("aoc.slow") ? 30 : 5;
  private static final int SHARDS = 3;

  private final SatEngine sat = new SatEngine(() -> List.of(Backend.SAT4J));

  /** The narrowest strips in which the table finds a ship, so that there are few to spare. */
  static Stream<Search> stripsWithAShip() {
    Random random = new Random(26);
    return Stream.generate(() -> randomStrips(random))
        .flatMap(strips -> strips.stream().filter(MergingTest::tableFinds).limit(1))
        .limit(CASES);
  }

  @ParameterizedTest
  @MethodSource("stripsWithAShip")
  void someShardFindsAShipHoweverOftenItIsResumed(Search strip) {
    for (Search search : List.of(strip, strip.withFixedStrip(false))) {
      assertThat(inPauses(search)).isEqualTo("found");
      Stream<Search> shards = IntStream.range(0, SHARDS).mapToObj(i -> search.withShard(i, SHARDS));
      assertThat(shards.map(this::inPauses).anyMatch("found"::equals)).isTrue();
    }
  }

  /** Each front comes back to a state of the half that is kept, and has no other way on. */
  @ParameterizedTest
  @CsvSource({
    "B2-k3aeiy4-ajkqw5-eny6an/S1e3ceij4aceiqtz5jnqry6aei, 2b2o$b4o2$2b2o$b4o, 2$2b2o$bo2bo",
    "B2-n3akqr4-qr5jry6kn/S1c2ekn3ceiny4aceijyz5ejy6, 2b2o$b4o2$2b2o2$3o, 2$bo2$3b2o2$b3o2$2bo"
  })
  void aFrontThatRepeatsItselfStillLeadsToAShip(String rule, String front, String tail) {
    Search search = search(rule, "c/1", 5, "asymmetric").withLookahead(12);
    Oracle.assertFlies(shape(front + tail + "!"), search.rule(), search.velocity());

    assertThat(new Recorder(search.withFront(shape(front + "!"))).run(sat)).isEqualTo("found");
  }

  private String inPauses(Search search) {
    Recorder host = new Recorder(search).pausingAfter(5);
    String verdict;
    do {
      verdict = host.run(sat);
    } while (verdict.equals("unknown"));
    return verdict;
  }

  private static boolean tableFinds(Search strip) {
    return new Recorder(strip).run(new TableEngine()).equals("found");
  }

  private static List<Search> randomStrips(Random random) {
    String rule = "B3" + some(random, 5) + "/S" + some(random, 0);
    String velocity = List.of("c/2", "c/3").get(random.nextInt(2));
    Symmetry symmetry = List.of(Symmetry.values()).get(random.nextInt(4));
    int lookahead = 6 + random.nextInt(8);
    return IntStream.rangeClosed(2, 4)
        .mapToObj(width -> search(rule, velocity, width, symmetry.name()))
        .map(search -> search.withFixedStrip(true).withLookahead(lookahead))
        .toList();
  }

  private static String some(Random random, int least) {
    StringBuilder counts = new StringBuilder();
    IntStream.rangeClosed(least, 8).filter(n -> random.nextInt(3) == 0).forEach(counts::append);
    return counts.toString();
  }
}
