package aoc.internal.core.fuzz;

import static aoc.internal.core.shrink.Regeneration.SMALL_SIZES;

import aoc.api.Input;
import aoc.api.Progress;
import aoc.internal.core.fuzz.Outcome.Finding;
import aoc.internal.core.fuzz.Outcome.Status;
import aoc.internal.core.fuzz.Series.Difference;
import aoc.internal.core.generate.GeneratorException;
import aoc.internal.core.shrink.Deadline;
import aoc.internal.core.shrink.Match;
import aoc.internal.core.shrink.Regeneration;
import aoc.internal.core.shrink.Shrunk;
import aoc.internal.kit.Words;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongToDoubleFunction;

/**
 * Fuzzes the matches of one puzzle, in three steps:
 *
 * <ol>
 *   <li>Inputs of real size.
 *   <li>Smaller inputs, for the matches that have not differed. A solver that has agreed at the
 *       real size may rely on it, so a difference here is held only against one that has not.
 *   <li>Each difference is shrunk.
 * </ol>
 *
 * @param seed that of the first round; each later round takes the next number
 * @param limit the least time after which a part is taken to hang
 */
public record Fuzzer(long seed, int rounds, Duration limit, Progress progress) {
  /** Leaves it to the worker's own limit, so that what {@code verify} allows is no hang here. */
  private static final Duration UNLIMITED = Duration.ofDays(365);

  /** Small inputs that decide nothing get fewer rounds and less time. */
  private static final int MOST_SMALL_ROUNDS = 50;

  private static final Duration SMALL_LIMIT = Duration.ofSeconds(1);
  private static final Duration SMALL_SHRINKING = Duration.ofSeconds(3);
  private static final Duration LONGEST_SHRINKING = Duration.ofSeconds(60);

  /** One match, and how it went on each kind of input. */
  private record Standing(Match match, Series real, Series small) {
    Optional<Difference> difference() {
      return real.difference().or(small::difference);
    }
  }

  /**
   * An outcome for each match, in their order.
   *
   * @throws GeneratorException if the generator fails
   */
  public List<Outcome> run(List<Match> matches, Deadline deadline) {
    List<Series> real =
        matches.stream()
            .map(match -> new Series(match, new Series.Limits(limit, limit, UNLIMITED)))
            .toList();
    play(matches.get(0), real, rounds, each -> 1, deadline.share(0.5));

    List<Standing> standings = new ArrayList<>();
    for (int i = 0; i < matches.size(); i++) {
      Duration brief = SMALL_LIMIT.plus(real.get(i).slowest());
      Series.Limits limits =
          real.get(i).compared() > 0
              ? new Series.Limits(brief, brief, brief)
              : new Series.Limits(brief, limit, UNLIMITED);
      Series small = new Series(matches.get(i), limits);
      standings.add(new Standing(matches.get(i), real.get(i), small));
    }
    boolean smallIsAllThereIs = real.stream().allMatch(series -> series.compared() == 0);
    play(
        matches.get(0),
        standings.stream()
            .filter(standing -> standing.difference().isEmpty())
            .map(Standing::small)
            .toList(),
        smallIsAllThereIs ? rounds : Math.min(rounds, MOST_SMALL_ROUNDS),
        each -> SMALL_SIZES.get(Math.floorMod(each, SMALL_SIZES.size())),
        deadline.share(smallIsAllThereIs ? 0.5 : 0.2));

    long toShrink = standings.stream().filter(each -> each.difference().isPresent()).count();
    List<Outcome> outcomes = new ArrayList<>();
    for (Standing standing : standings) {
      outcomes.add(
          standing.difference().isPresent()
              ? shrunk(standing, deadline.share(1.0 / toShrink--))
              : withoutDifference(standing));
    }
    return outcomes;
  }

  /** However short the time, the first round is played. */
  private void play(
      Match any, List<Series> all, int count, LongToDoubleFunction sizeOfSeed, Deadline deadline) {
    for (int round = 0; round < count && all.stream().anyMatch(Series::wantsMore); round++) {
      if (round == 0 ? deadline.interrupted().getAsBoolean() : deadline.isOver()) {
        return;
      }
      double size = sizeOfSeed.applyAsDouble(seed + round);
      progress.status(any.puzzle() + (size == 1 ? ": round " : ": small round ") + (round + 1));
      Input input = any.runner().generators().input(any.puzzle(), seed + round, size);
      for (Series series : all) {
        if (series.wantsMore()) {
          series.play(input, seed + round, size, deadline.interrupted());
        }
      }
    }
  }

  private Outcome shrunk(Standing standing, Deadline deadline) {
    Difference first = standing.difference().orElseThrow();
    boolean decidesNothing =
        standing.real().difference().isEmpty() && standing.real().compared() > 0;
    Deadline own = deadline.within(decidesNothing ? SMALL_SHRINKING : LONGEST_SHRINKING);
    Shrunk shrunk =
        Regeneration.of(first.match(), first.duel(), first.seed(), own, progress)
            .filter(found -> found.duel().text().length() <= first.duel().text().length())
            .orElse(new Shrunk(first.duel(), Shrunk.Origin.GENERATED, 1, !own.isOver()));
    return outcome(
        standing,
        first.match(),
        decidesNothing ? Status.SMALL_ONLY : Status.DIFFERS,
        Optional.of(new Finding(first.seed(), first.size(), first.duel(), shrunk)));
  }

  private static Outcome withoutDifference(Standing standing) {
    boolean any = standing.real().compared() + standing.small().compared() > 0;
    return outcome(
        standing, standing.match(), any ? Status.AGREE : Status.SKIPPED, Optional.empty());
  }

  private static Outcome outcome(
      Standing standing, Match match, Status status, Optional<Finding> finding) {
    Series real = standing.real();
    return new Outcome(
        match.suspect(),
        Optional.of(match.reference()),
        match.part(),
        status,
        real.compared() > 0 ? real.compared() : standing.small().compared(),
        real.nanos() + standing.small().nanos(),
        finding,
        note(real, status));
  }

  private static String note(Series real, Status status) {
    if (real.uncompared() == 0) {
      return real.compared() == 0 ? "it was interrupted" : "";
    }
    if (status == Status.SKIPPED) {
      return real.obstacle();
    }
    return (real.compared() == 0
            ? "only small inputs were compared; at real size "
            : Words.count(real.uncompared(), "inputs") + " could not be compared; ")
        + real.obstacle();
  }
}
