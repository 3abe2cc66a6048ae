package aoc.internal.life.fuzz;

import aoc.api.Context;
import aoc.api.ExitStatus;
import aoc.api.Progress;
import aoc.day17.api.CubeEngine;
import aoc.day17.api.Job;
import aoc.internal.kit.Bounds;
import aoc.internal.kit.Registry;
import aoc.internal.kit.choices.ChoiceShrinker;
import aoc.internal.kit.choices.Drawn;
import aoc.internal.life.jobs.Engines;
import aoc.internal.life.jobs.TimeLimit;
import aoc.toolkit.Choices;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code aoc life fuzz}. */
@Command(
    name = "fuzz",
    description =
        "Compare the engines after every cycle of random jobs, and shrink any disagreement.")
public final class FuzzCommand implements Callable<ExitStatus> {
  private final Context context;

  /** For each engine, the jobs on which it was compared with another. */
  private final Map<String, Integer> comparisons = new LinkedHashMap<>();

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "The number of random seeds. Default: 100.")
  private int rounds = 100;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Repeats an earlier run. Default: random.")
  private long seed = new Random().nextInt(1_000_000);

  @Option(names = "--max-dims", paramLabel = "D", description = "From 2 to 100. Default: 6.")
  private int maxDimensions = 6;

  @Option(
      names = "--engine",
      paramLabel = "NAME",
      split = ",",
      description = "Compare only these; a single one is compared with all the rest.")
  private List<String> names = new ArrayList<>();

  @Option(
      names = "--timeout",
      paramLabel = "SECONDS",
      description = "For one engine on one job; 0 for no limit. Default: 20.")
  private double timeout = 20;

  public FuzzCommand(Context context) {
    this.context = context;
  }

  @Override
  public ExitStatus call() {
    Bounds.within("--rounds", rounds, 1, Integer.MAX_VALUE);
    Bounds.within("--max-dims", maxDimensions, 2, 100);
    Duration limit = TimeLimit.ofSeconds("--timeout", timeout);
    Registry<CubeEngine> installed = Engines.installed(context);
    List<CubeEngine> named = Engines.select(installed, names);
    List<CubeEngine> engines =
        named.size() > 1
            ? named
            : Stream.concat(Engines.select(installed, List.of()).stream(), named.stream())
                .distinct()
                .toList();
    engines.forEach(engine -> comparisons.put(engine.id(), 0));
    Optional<Comparison> failure = search(job -> Comparison.of(job, engines, limit));
    new FuzzReport(seed, rounds, comparisons, failure).report(context).print(context);
    List<String> unchecked =
        named.stream()
            .map(CubeEngine::id)
            .filter(id -> comparisons.getOrDefault(id, 0) == 0)
            .toList();
    if (failure.isEmpty() && !unchecked.isEmpty()) {
      context.err().println("Never compared with another engine: " + String.join(", ", unchecked));
    }
    boolean checked = names.isEmpty() ? unchecked.size() < named.size() : unchecked.isEmpty();
    return failure.isEmpty() && checked && installed.allUsable()
        ? ExitStatus.OK
        : ExitStatus.FAILED;
  }

  private Optional<Comparison> search(Function<Job, Comparison> compare) {
    Function<Choices, RandomJob> maker = choices -> RandomJob.of(choices, maxDimensions);
    try (Progress progress = context.progress("fuzz")) {
      for (int round = 0; round < rounds; round++) {
        progress.update(round, rounds);
        Drawn<RandomJob> drawn = Drawn.fresh(maker, seed + round, 1);
        Optional<Comparison> failure = firstFailure(drawn, compare.andThen(this::counted));
        if (failure.isPresent()) {
          progress.status("shrinking");
          return failure.get().timedOut()
              ? failure
              : shrunk(drawn, maker, compare).or(() -> failure);
        }
      }
    }
    return Optional.empty();
  }

  private static Optional<Comparison> shrunk(
      Drawn<RandomJob> start,
      Function<Choices, RandomJob> maker,
      Function<Job, Comparison> compare) {
    return firstFailure(
        ChoiceShrinker.shrink(
            start,
            record -> Drawn.replayed(maker, record, 1),
            drawn -> firstFailure(drawn, compare).filter(each -> !each.timedOut()).isPresent(),
            () -> false),
        compare);
  }

  /** Compares after every cycle, since a later one may hide a difference. */
  private static Optional<Comparison> firstFailure(
      Drawn<RandomJob> drawn, Function<Job, Comparison> compare) {
    Job job = drawn.value().job();
    return IntStream.rangeClosed(0, job.cycles())
        .mapToObj(cycles -> compare.apply(job.withCycles(cycles)))
        .filter(comparison -> !comparison.agrees())
        .findFirst();
  }

  private Comparison counted(Comparison comparison) {
    if (comparison.votes().size() > 1) {
      comparison.votes().forEach(vote -> comparisons.merge(vote.engine(), 1, Integer::sum));
    }
    return comparison;
  }
}
