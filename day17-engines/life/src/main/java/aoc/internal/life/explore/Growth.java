package aoc.internal.life.explore;

import aoc.day17.api.Job;
import aoc.internal.day17.alldims.Formula;
import aoc.internal.day17.alldims.Formula.Polynomial;
import aoc.internal.day17.alldims.Formula.Term;
import aoc.internal.kit.Json;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/** The closed forms of a seed after each cycle, and their values in every dimension. */
final class Growth {
  /** The charts show every cycle, wherever the slider stands. */
  private static final String REMEDY = "a lower “Last cycle” (under Seed)";

  private Growth() {}

  static Json of(Job job, Generations generations) {
    Deque<Json> cycles = new ArrayDeque<>();
    // The last cycle first, so that too much work is refused before any is done.
    for (int t = job.cycles(); t >= 0; t--) {
      cycles.addFirst(json(generations.after(job.withCycles(t), REMEDY).formula()));
    }
    return Json.object().put("cycles", cycles);
  }

  private static Json json(Formula formula) {
    List<Json> terms =
        formula.population().stream()
            .sorted(Comparator.comparingInt(Term::base).reversed())
            .map(
                term ->
                    Json.object()
                        .put("coefficient", term.coefficient().toString())
                        .put("base", term.base())
                        .put("order", term.order()))
            .toList();
    Polynomial cosets = formula.cosetPolynomial();
    List<Json> counts =
        IntStream.rangeClosed(2, Query.MAX_DIMENSIONS)
            .mapToObj(formula::at)
            .map(Api::totals)
            .toList();
    return Json.object()
        .put("terms", terms)
        .put("numerators", cosets.numerators().stream().map(BigInteger::toString).toList())
        .put("denominator", cosets.denominator().toString())
        .put("from", cosets.from())
        .put("counts", counts);
  }
}
