package aoc.mosaic.api;

import aoc.api.Progress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** One search. Immutable: each {@code with} method returns a changed copy. */
public final class Job {
  private RuleSet rules;
  private long seed = 1;
  private int threads = 1;
  private boolean exhaustive;
  private List<Move> opening = List.of();
  private Map<String, String> settings = Map.of();
  private BooleanSupplier stop = () -> false;
  private Progress progress = Progress.NONE;

  private Job(RuleSet rules) {
    this.rules = rules;
  }

  /** A search with seed 1, on one thread, that is never told to stop. */
  public static Job of(RuleSet rules) {
    return new Job(rules);
  }

  /** This job with more cells fixed. */
  public Job withFixed(List<Move> moves) {
    Job job = copy();
    job.rules = rules.withFixed(moves);
    return job;
  }

  /** This job with another seed. */
  public Job withSeed(long seed) {
    Job job = copy();
    job.seed = seed;
    return job;
  }

  /** This job on up to so many threads. */
  public Job withThreads(int threads) {
    Job job = copy();
    job.threads = threads;
    return job;
  }

  /** This job as one complete search, which begins with these moves but may take them back. */
  public Job withExhaustiveSearch(List<Move> opening) {
    Job job = copy();
    job.exhaustive = true;
    job.opening = List.copyOf(opening);
    return job;
  }

  /** This job with a setting that only some engines know. */
  public Job withSetting(String key, String value) {
    Job job = copy();
    job.settings = new HashMap<>(settings);
    job.settings.put(key, value);
    return job;
  }

  /** This job with one more reason to stop, which may be asked from any thread. */
  public Job withStop(BooleanSupplier reason) {
    Job job = copy();
    job.stop = () -> stop.getAsBoolean() || reason.getAsBoolean();
    return job;
  }

  /** This job with somewhere to report progress. */
  public Job withProgress(Progress progress) {
    Job job = copy();
    job.progress = progress;
    return job;
  }

  /** What the grid must satisfy. */
  public RuleSet rules() {
    return rules;
  }

  /** The source of all randomness. */
  public long seed() {
    return seed;
  }

  /** The most threads to use. */
  public int threads() {
    return threads;
  }

  /** Whether the search must end by itself, with a grid or a proof that there is none. */
  public boolean exhaustive() {
    return exhaustive;
  }

  /** The moves that an exhaustive search should try first. They bind no solution. */
  public List<Move> opening() {
    return opening;
  }

  /** A setting, if the user gave it. */
  public Optional<String> setting(String key) {
    return Optional.ofNullable(settings.get(key));
  }

  /** Whether time is up, or the user has interrupted. Ask every few milliseconds. */
  public boolean shouldStop() {
    return stop.getAsBoolean();
  }

  /** Where to say how far the search is. */
  public Progress progress() {
    return progress;
  }

  private Job copy() {
    Job job = new Job(rules);
    job.seed = seed;
    job.threads = threads;
    job.exhaustive = exhaustive;
    job.opening = opening;
    job.settings = settings;
    job.stop = stop;
    job.progress = progress;
    return job;
  }
}
