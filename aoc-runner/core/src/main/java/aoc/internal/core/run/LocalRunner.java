package aoc.internal.core.run;

import static java.util.Objects.requireNonNull;

import aoc.api.Answer;
import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.api.Solver;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Failures;
import aoc.internal.core.catalog.NamedSolver;
import aoc.internal.core.catalog.NeedsBuild;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.ProgramException;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.generate.LocalGenerators;
import aoc.internal.core.host.Host;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Attempt.Kind;
import aoc.internal.kit.AnswerText;
import aoc.toolkit.DeclinedException;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Runs solvers in this process: quickest to start, and open to a debugger, but with no time limit.
 */
public final class LocalRunner implements Runner {
  private final Host host;
  private final IdentityHashMap<Engine, NamedSolver> solvers = new IdentityHashMap<>();
  private final List<Engine> engines = new ArrayList<>();

  /**
   * The bundled solvers of the current input. Their parts may share work, as they are tested for
   * it.
   */
  private final IdentityHashMap<Engine, Solver> sharing = new IdentityHashMap<>();

  private final Generators generators;
  private String current = "";
  private Runnable beforeBuild = () -> {};
  private Runnable afterBuild = () -> {};

  public LocalRunner(Host host) {
    this.host = host;
    this.generators = new LocalGenerators(host.plugins());
    for (NamedSolver solver : host.catalog()) {
      solvers.put(solver.description(), solver);
      engines.add(solver.description());
    }
  }

  @Override
  public List<Engine> engines() {
    return engines;
  }

  @Override
  public List<Problem> problems() {
    return host.plugins().problems();
  }

  @Override
  public Generators generators() {
    return generators;
  }

  /** Lets a caller that keeps a time limit stop its clock while a program is built. */
  public void aroundBuilds(Runnable before, Runnable after) {
    beforeBuild = before;
    afterBuild = after;
  }

  @Override
  public Attempt attempt(Task task) {
    if (requireNonNull(solvers.get(task.engine())).delegate() instanceof NeedsBuild program) {
      beforeBuild.run();
      try {
        program.build(task.part(), task.input());
      } catch (ProgramException | BadInputException e) {
        return Attempt.failed(Kind.CRASHED, "" + e.getMessage(), 0);
      } finally {
        afterBuild.run();
      }
    }
    if (!current.equals(task.input().text())) {
      sharing.clear();
      current = task.input().text();
    }
    Optional<Globals> globals =
        task.engine().isYours() ? Optional.of(Globals.now()) : Optional.empty();
    Thread thread = Thread.currentThread();
    ClassLoader hostLoader = thread.getContextClassLoader();
    try {
      return task.repeatFor().isZero()
          ? solve(task, () -> solverFor(task.engine()))
          : fastest(task);
    } finally {
      globals.ifPresent(Globals::restore);
      thread.setContextClassLoader(hostLoader);
      Thread.interrupted(); // A flag that the solver left set would break the host's next I/O.
    }
  }

  /** Every run has a new instance, but all have the same classes, for the JIT to compile. */
  private Attempt fastest(Task task) {
    SolverFactory factory = new SolverFactory(host, requireNonNull(solvers.get(task.engine())));
    long end = System.nanoTime() + task.repeatFor().toNanos();
    Attempt fastest = solve(task, factory::newSolver);
    while (fastest.answer().isPresent() && System.nanoTime() - end < 0) {
      Attempt again = solve(task, factory::newSolver);
      if (again.answer().equals(fastest.answer()) && again.nanos() < fastest.nanos()) {
        fastest = again;
      }
    }
    return fastest;
  }

  /** Whatever the solver throws, even from its constructor, becomes the attempt's outcome. */
  private static Attempt solve(Task task, Supplier<Solver> instance) {
    long start = System.nanoTime();
    try {
      Solver solver = instance.get();
      Thread.currentThread().setContextClassLoader(solver.implementation().getClassLoader());
      Input input = task.input().forPart(task.part(), task.engine().parameters());
      Optional<String> refusal = solver.refusal(task.part(), input);
      if (refusal.isPresent()) {
        return new Attempt(Kind.DECLINED, refusal.get(), 0);
      }
      start = System.nanoTime();
      Answer answer = task.part() == Part.ONE ? solver.part1(input) : solver.part2(input);
      long nanos = System.nanoTime() - start;
      if (answer == null) {
        return Attempt.failed(
            Kind.CRASHED, "the solver returned null; return Answer.unsolved() instead", nanos);
      }
      return answer.isSolved()
          ? new Attempt(Kind.ANSWERED, AnswerText.read(answer.toString()), nanos)
          : new Attempt(Kind.DECLINED, answer.reason(), 0);
    } catch (DeclinedException e) {
      return new Attempt(Kind.DECLINED, "" + e.getMessage(), 0);
    } catch (BadInputException e) {
      return new Attempt(
          Kind.BAD_INPUT,
          e.getMessage(),
          System.nanoTime() - start,
          Failures.trace(e),
          "it refused the input: " + Failures.gist(e));
    } catch (Throwable e) {
      return new Attempt(
          Kind.CRASHED,
          Failures.describe(e),
          System.nanoTime() - start,
          Failures.trace(e),
          Failures.gist(e));
    }
  }

  private Solver solverFor(Engine engine) {
    Solver solver = sharing.get(engine);
    if (solver == null) {
      solver = new SolverFactory(host, requireNonNull(solvers.get(engine))).newSolver();
      if (!engine.isYours()) {
        sharing.put(engine, solver);
      }
    }
    return solver;
  }
}
