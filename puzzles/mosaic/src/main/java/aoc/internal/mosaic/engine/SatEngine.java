package aoc.internal.mosaic.engine;

import aoc.internal.kit.Names;
import aoc.internal.sat.Backend;
import aoc.internal.sat.SatSolver;
import aoc.mosaic.api.Job;
import aoc.mosaic.api.MosaicEngine;
import aoc.mosaic.api.Move;
import aoc.mosaic.api.Outcome;
import aoc.mosaic.api.RuleSet;
import com.google.auto.service.AutoService;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Hands the {@link Encoding} to a SAT solver: an external one if there is any, else Sat4j. */
@AutoService(MosaicEngine.class)
public final class SatEngine implements MosaicEngine {
  /** The setting that names the solver. */
  public static final String SOLVER = "solver";

  private static final long MAX_CLAUSES = 20_000_000;

  @Override
  public String name() {
    return "sat";
  }

  @Override
  public Optional<String> refusal(Job job) {
    return Encoding.size(job.rules()) > MAX_CLAUSES
        ? Optional.of("the formula would be past the limit of " + MAX_CLAUSES + " clauses")
        : Optional.empty();
  }

  @Override
  public Outcome solve(Job job) {
    Backend backend = backend(job);
    try {
      return race(job, backend);
    } catch (UncheckedIOException e) {
      if (job.setting(SOLVER).isPresent()) {
        throw e;
      }
      // Nobody asked for that program, and the built-in solver can do without it.
      System.err.println("aoc: warning: " + e.getMessage() + "; going on without it");
      return race(job, Backend.SAT4J);
    }
  }

  private static Outcome race(Job job, Backend backend) {
    job.progress().status("waiting for " + backend);
    return Race.run(job, entrant -> search(entrant, backend.newSolver()));
  }

  private static Outcome search(Job job, SatSolver solver) {
    Encoding encoding = new Encoding(job.rules(), job.seed(), solver::add);
    if (!encoding.emit(job::shouldStop)) {
      return giveUp(job);
    }
    return switch (solver.solve(() -> poll(job))) {
      case SATISFIABLE -> Outcome.solved(decode(job.rules(), encoding, solver));
      case UNSATISFIABLE -> Outcome.impossible();
      case UNKNOWN -> giveUp(job);
    };
  }

  private static boolean poll(Job job) {
    job.progress().update(0, 0);
    return job.shouldStop();
  }

  /** A solver that is stopped leaves nothing behind, so one greedy descent stands in. */
  private static Outcome giveUp(Job job) {
    long deadline = System.nanoTime() + 100_000_000;
    Backtracker descent =
        new Backtracker(
            Job.of(job.rules()).withSeed(job.seed()).withStop(() -> System.nanoTime() > deadline));
    descent.attempt(1);
    List<Move> moves = descent.best();
    return moves.size() == job.rules().cells() ? Outcome.solved(moves) : Outcome.unknown(moves);
  }

  private static List<Move> decode(RuleSet rules, Encoding encoding, SatSolver solver) {
    Set<Move> moves = new LinkedHashSet<>(rules.fixed());
    for (int cell = 0; cell < rules.cells(); cell++) {
      for (int colour = 0; colour < rules.colours(); colour++) {
        if (solver.value(encoding.variable(cell, colour))) {
          moves.add(new Move(cell, colour));
        }
      }
    }
    return new ArrayList<>(moves);
  }

  private static Backend backend(Job job) {
    List<Backend> backends = Backend.available();
    Optional<String> wanted = job.setting(SOLVER);
    if (wanted.isEmpty()) {
      return backends.get(Math.min(1, backends.size() - 1));
    }
    List<String> names = backends.stream().map(Backend::name).toList();
    if (!names.contains(wanted.get())) {
      throw Names.unknown("or uninstalled SAT solver", wanted.get(), names);
    }
    return backends.get(names.indexOf(wanted.get()));
  }
}
