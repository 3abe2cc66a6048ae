package aoc.internal.ships.sat;

import static aoc.internal.ships.Oracle.shape;
import static aoc.internal.ships.Recorder.search;
import static org.assertj.core.api.Assertions.assertThat;

import aoc.internal.sat.Backend;
import aoc.internal.sat.Budget;
import aoc.internal.sat.SatSolver;
import aoc.internal.ships.Recorder;
import aoc.internal.ships.life.Classifier;
import aoc.internal.ships.life.Fate.Kind;
import aoc.internal.ships.life.Life;
import aoc.ships.api.Rule;
import aoc.ships.api.Search;
import aoc.ships.api.Shape;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SatEngineTest {
  /** A lightweight spaceship either side of a B-heptomino: Gosper's second puffer. */
  private static final Shape PUFFER =
      shape("b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!");

  private final SatEngine sat4j = new SatEngine(() -> List.of(Backend.SAT4J));

  static List<Backend> backends() {
    return Backend.available();
  }

  /** The expected verdicts are ikpx2's, or known ships. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "B3/S23; c/4d; 3; found",
        "B3/S23; 2c/8d; 4; found",
        "B3678/S34678; c/3d; 9; found",
        "B3/S23; c/3; 6; found",
        "B3/S23; (2,1)c/6; 13; none"
      })
  void givesTheKnownVerdictWithSat4jAlone(String rule, String velocity, int width, String verdict) {
    Search search = search(rule, velocity, width, "asymmetric").withThreads(2);
    assertThat(new Recorder(search).run(sat4j)).isEqualTo(verdict);
  }

  @ParameterizedTest
  @MethodSource("backends")
  void everySolverFindsTheLightweightSpaceship(Backend solver) {
    Search search = search("B3/S23", "2c/4", 5, "asymmetric").withFixedStrip(true);
    assertThat(new Recorder(search).run(new SatEngine(() -> List.of(solver)))).isEqualTo("found");
  }

  @ParameterizedTest
  @CsvSource({"B3/S23, 330", "B3678/S34678, 728"})
  void theClausesAreThePrimeImplicants(String rule, int primes) {
    assertThat(new RuleClauses(Rule.parse(rule)).forbidden(0, 0)).hasSize(primes);
  }

  /** The lightweight spaceship has no mirror, but a first row can have one. */
  @Test
  void aShipMayLeaveTheSymmetryItStartedIn() {
    Search search = search("B3/S23", "2c/4", 5, "odd").withLookahead(8);
    assertThat(new Recorder(search.withFixedStrip(true)).run(sat4j)).isEqualTo("none");
    assertThat(new Recorder(search).run(sat4j)).isEqualTo("found");
  }

  @Test
  void aSymmetricStateGetsAMirroredStripTwiceAsWide() {
    Search search = search("B3/S23", "c/3", 6, "asymmetric");
    Lattice lattice = new Lattice(search.velocity());
    Tree tree = new Tree(lattice, search, 0);
    Node lopsided =
        tree.extend(tree.nodes().get(0), State.of(new long[] {0, 0, 0, 0, 0, 0b1011}, 6, 6), 0);
    Node balanced =
        tree.extend(lopsided, State.of(new long[] {0, 0, 0, 0, 0b11011, 0b10001}, 6, 6), 0);

    assertThat(Task.of(lopsided, 6, lattice, search))
        .map(task -> task.symmetry() + "+" + task.column())
        .containsExactly("asymmetric+0", "asymmetric+1", "asymmetric+2");
    assertThat(Task.of(balanced, 6, lattice, search))
        .map(task -> task.symmetry() + "+" + task.column())
        .containsExactly("odd+3", "gutter+4", "asymmetric+0");
  }

  @ParameterizedTest
  @CsvSource({"3b2o$2b3o$3o$3o$b3o!", "3o$3o$2b3o$3b2o!"})
  void completesTheFrontOfAnObliqueShipWhicheverWayItPoints(String front) {
    Recorder host =
        new Recorder(search("B36/S01347", "(2,1)c/23", 17, "asymmetric").withFront(shape(front)));
    assertThat(host.run(sat4j)).isEqualTo("found");
  }

  @Test
  void reportsAPufferThatAPartialTurnsInto() {
    Search search = search("B3/S23", "2c/4", 3, "asymmetric").withFront(PUFFER);
    Recorder host = new Recorder(search).within(Duration.ofMillis(1));
    host.run(sat4j);
    assertHoldsAPuffer(host);
  }

  @Test
  void reportsAPufferAmongASolversAnswers() {
    Search search = search("B3/S23", "2c/4", 18, "asymmetric");
    Lattice lattice = new Lattice(search.velocity());
    long[] rows = new long[lattice.row(0, PUFFER.height(), 0)];
    for (int i = 0; i < PUFFER.population(); i++) {
      int x = PUFFER.x(i);
      int y = PUFFER.y(i);
      rows[lattice.row(x, y, 0)] |= 1L << lattice.column(x, y);
    }
    Recorder host = new Recorder(search);
    new Harvest(lattice, search, host)
        .examine(LongStream.of(rows).mapToObj(bits -> new Row(bits, 0)).toList());
    assertHoldsAPuffer(host);
  }

  private static void assertHoldsAPuffer(Recorder host) {
    Classifier classifier = new Classifier(new Life(Rule.LIFE), 2048, Long.MAX_VALUE);
    assertThat(host.byProducts)
        .map(pattern -> classifier.classify(pattern).kind())
        .contains(Kind.PUFFER);
  }

  @Test
  void theBanditGivesMostTasksToTheQuickerSolver() {
    AtomicInteger slowTasks = new AtomicInteger();
    AtomicInteger quickTasks = new AtomicInteger();
    Backend slow =
        new Backend(
            "slow",
            () -> {
              slowTasks.incrementAndGet();
              return new Sluggish(Backend.SAT4J.newSolver());
            });
    Backend quick =
        new Backend(
            "quick",
            () -> {
              quickTasks.incrementAndGet();
              return Backend.SAT4J.newSolver();
            });
    Search search = search("B3/S23", "c/3", 4, "even").withFixedStrip(true).withLookahead(6);

    assertThat(new Recorder(search).run(new SatEngine(() -> List.of(slow, quick))))
        .isEqualTo("none");
    assertThat(slowTasks.get()).isBetween(2, quickTasks.get() / 4);
  }

  @Test
  void aBrokenSolverIsNamedAndLeftOut() {
    Backend broken =
        new Backend(
            "broken",
            () -> {
              throw new UncheckedIOException("broken failed", new IOException());
            });
    Recorder host = new Recorder(search("B3/S23", "c/4d", 3, "asymmetric"));
    assertThat(host.run(new SatEngine(() -> List.of(broken)))).isEqualTo("found");
    assertThat(host.notes).containsExactly("broken failed; going on without it");
  }

  private record Sluggish(SatSolver solver) implements SatSolver {
    @Override
    public void add(int... clause) {
      solver.add(clause);
    }

    @Override
    public Answer solve(Budget budget, int... assumptions) {
      LockSupport.parkNanos(Duration.ofMillis(30).toNanos());
      return solver.solve(budget, assumptions);
    }

    @Override
    public boolean value(int variable) {
      return solver.value(variable);
    }
  }
}
