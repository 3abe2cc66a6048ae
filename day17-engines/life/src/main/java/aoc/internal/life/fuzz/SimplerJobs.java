package aoc.internal.life.fuzz;

import aoc.day17.api.Job;
import aoc.day17.api.Rule;
import aoc.day17.api.Seed;
import aoc.internal.kit.Shrinker;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The steps by which a failing job is made smaller. */
final class SimplerJobs {
  private SimplerJobs() {}

  /** The comparison of the smallest job found. Every step is strictly simpler, so this ends. */
  static Comparison shrink(Comparison failure, Function<Job, Comparison> compare) {
    List<Comparison> failures = new ArrayList<>(List.of(failure));
    Shrinker.shrink(
        failure.job(),
        List.of(List.of(SimplerJobs::simpler)),
        job -> {
          Comparison attempt = compare.apply(job);
          return !attempt.agrees() && !attempt.timedOut() && failures.add(attempt);
        },
        () -> false);
    return failures.get(failures.size() - 1);
  }

  private static List<Job> simpler(Job job) {
    List<Job> jobs = new ArrayList<>();
    IntStream.range(0, job.cycles()).mapToObj(job::withCycles).forEach(jobs::add);
    IntStream.range(2, job.dimensions()).mapToObj(job::withDimensions).forEach(jobs::add);
    if (!job.rule().equals(Rule.CONWAY)) {
      jobs.add(job.withRule(Rule.CONWAY));
      Rules.simpler(job.rule()).map(job::withRule).forEach(jobs::add);
    }
    smaller(job.seed()).stream().map(job::withSeed).forEach(jobs::add);
    return jobs;
  }

  /** Cuts out bands of rows or columns, the widest first, and then single cubes. */
  private static List<Seed> smaller(Seed seed) {
    List<Seed> seeds = new ArrayList<>();
    int width = seed.width();
    int height = seed.height();
    for (int band = Math.max(width, height) / 2; band > 0; band /= 2) {
      int size = band;
      for (int at = 0; at + size <= Math.max(width, height); at += size) {
        int start = at;
        if (size < width && start + size <= width) {
          seeds.add(
              Seed.of(width - size, height, (x, y) -> seed.isActive(x < start ? x : x + size, y)));
        }
        if (size < height && start + size <= height) {
          seeds.add(
              Seed.of(width, height - size, (x, y) -> seed.isActive(x, y < start ? y : y + size)));
        }
      }
    }
    IntStream.range(0, width * height)
        .filter(cube -> seed.isActive(cube % width, cube / width))
        .mapToObj(
            cube -> Seed.of(width, height, (x, y) -> seed.isActive(x, y) && y * width + x != cube))
        .forEach(seeds::add);
    return seeds;
  }
}
