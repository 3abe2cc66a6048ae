package aoc.internal.core.run;

import static java.util.Objects.requireNonNull;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Part;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.NamedSolver;
import aoc.internal.core.catalog.NeedsBuild;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.catalog.ProgramException;
import aoc.internal.core.host.Host;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Runs solvers in this process: quickest to start, and open to a debugger, but with no time limit.
 */
public final class LocalRunner implements Runner {
  private final Host host;
  private final IdentityHashMap<Engine, NamedSolver> solvers = new IdentityHashMap<>();
  private final List<Engine> engines = new ArrayList<>();

  /** The sittings that have done part 1 of the current input, and wait for part 2. */
  private final IdentityHashMap<Engine, Sitting> waiting = new IdentityHashMap<>();

  private Input current = Input.of("");

  private Runnable beforeBuild = () -> {};
  private Runnable afterBuild = () -> {};

  public LocalRunner(Host host) {
    this.host = host;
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
        program.build(task.part());
      } catch (ProgramException | BadInputException e) {
        return new Attempt(Attempt.Kind.CRASHED, "" + e.getMessage(), 0);
      } finally {
        afterBuild.run();
      }
    }
    if (!current.text().equals(task.input().text())
        || !current.parameters().equals(task.input().parameters())) {
      waiting.values().forEach(Sitting::close);
      waiting.clear();
      current = task.input();
    }
    Optional<Globals> globals =
        task.engine().origin().isUsers() ? Optional.of(Globals.now()) : Optional.empty();
    Sitting sitting = sittingFor(task);
    Attempt attempt = sitting.attempt(task.part(), task.input());
    globals.ifPresent(Globals::restore);
    if (task.part() == Part.ONE) {
      waiting.put(task.engine(), sitting);
    } else {
      sitting.close();
    }
    return attempt;
  }

  private Sitting sittingFor(Task task) {
    boolean afterPartOne = task.start() == Task.Start.AFTER_PART_ONE;
    Sitting earlier = waiting.remove(task.engine());
    if (earlier != null) {
      if (task.part() == Part.TWO && (afterPartOne || !earlier.holdsState())) {
        return earlier;
      }
      earlier.close();
    }
    Sitting fresh = new Sitting(host, requireNonNull(solvers.get(task.engine())));
    if (afterPartOne) {
      fresh.attempt(Part.ONE, task.input());
    }
    return fresh;
  }
}
