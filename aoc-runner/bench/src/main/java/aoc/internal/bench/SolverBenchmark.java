package aoc.internal.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import aoc.api.Answer;
import aoc.api.Format;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import aoc.internal.core.catalog.LoadGuard;
import aoc.internal.core.catalog.NamedSolver;
import aoc.internal.core.host.Host;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.run.SolverFactory;
import aoc.internal.kit.AnswerText;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The one JMH benchmark. Each fork rebuilds the catalog and calls a single solver, as a user's run
 * would.
 */
@State(org.openjdk.jmh.annotations.Scope.Thread)
public class SolverBenchmark {
  /** The file that says what to measure. */
  @Param("")
  public String orderFile;

  /** Keeps the JIT from dropping part 1 as unused. */
  public volatile @Nullable Answer partOne;

  private Order order;
  private SolverFactory factory;
  private Solver solver;
  private Solver solverOfPartOne;
  private Input input;
  private Input ofPartOne;

  /** For JMH, which fills the fields by calling {@link #load}. */
  @SuppressWarnings("NullAway.Init")
  public SolverBenchmark() {}

  @org.openjdk.jmh.annotations.Setup(Level.Trial)
  public void load() throws IOException {
    order = Order.read(Path.of(orderFile));
    LoadGuard guard =
        (plugin, className) ->
            !List.of(System.getProperty(Jmh.EXCLUDED, "").split(",", -1))
                .contains(plugin + "/" + className);
    Host host =
        new Host(order.setup(), Terminal.claim(System.getenv()), Format.TEXT, guard, problem -> {});
    PrintStream muted = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8);
    System.setOut(muted);
    System.setErr(muted);
    NamedSolver named =
        host.catalog().stream()
            .filter(
                each ->
                    each.puzzle().equals(order.puzzle()) && each.engine().equals(order.engine()))
            .findFirst()
            .orElseThrow();
    input = order.input().forPart(order.part(), named.parameters());
    ofPartOne = order.input().forPart(Part.ONE, named.parameters());
    factory = new SolverFactory(host, named);
    Thread.currentThread()
        .setContextClassLoader(factory.newSolver().implementation().getClassLoader());
  }

  /** An instance that remembered the last call would be too quick. Making one is not timed. */
  @org.openjdk.jmh.annotations.Setup(Level.Invocation)
  public void renew() {
    solver = factory.newSolver();
    solverOfPartOne = order.whole() && !factory.isDay() ? factory.newSolver() : solver;
  }

  @Benchmark
  public Answer solve() {
    if (order.whole() && order.part() == Part.TWO) {
      partOne = solverOfPartOne.part1(ofPartOne);
    }
    return order.part() == Part.ONE ? solver.part1(input) : solver.part2(input);
  }

  /** A solver that keeps static state can be right once, and then quick and wrong. */
  @TearDown(Level.Trial)
  public void checkAgain() {
    renew();
    String answer = AnswerText.read(solve().toString());
    if (!order.answer().isEmpty() && !answer.equals(order.answer())) {
      throw new IllegalStateException(
          "its answer changed from "
              + order.answer()
              + " to "
              + answer
              + " when it was called again");
    }
  }
}
