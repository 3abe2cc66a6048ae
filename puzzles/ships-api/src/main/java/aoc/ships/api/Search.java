package aoc.ships.api;

import aoc.api.BadInputException;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A space of ships to search, and the means allowed. Immutable. */
public final class Search {
  /** The rows that a deep lookahead covers unless told otherwise. */
  public static final int DEFAULT_LOOKAHEAD = 30;

  private final Velocity velocity;
  private final int width;
  private Rule rule = Rule.LIFE;
  private Symmetry symmetry = Symmetry.ASYMMETRIC;
  private boolean fixedStrip;
  private @Nullable Shape front;
  private int shard;
  private int shards = 1;
  private int wanted = 1;
  private int threads = 1;
  private long memory = 256L << 20;
  private int lookahead = DEFAULT_LOOKAHEAD;
  private List<String> solvers = List.of();

  private Search(Velocity velocity, int width) {
    this.velocity = velocity;
    this.width = width;
  }

  /** A search for asymmetric ships in Life, on one thread. Bad values, here and below, throw. */
  public static Search of(Velocity velocity, int width) {
    return new Search(velocity, within("the width", width, 1000));
  }

  /** The velocity. Ships whose period divides its period count too. */
  public Velocity velocity() {
    return velocity;
  }

  /** The stored columns of the strip; see {@link Symmetry#fullWidth}. */
  public int width() {
    return width;
  }

  /** The rule. */
  public Rule rule() {
    return rule;
  }

  /** This search in another rule. */
  public Search withRule(Rule rule) {
    Search copy = copy();
    copy.rule = rule;
    return copy;
  }

  /** The symmetry of the strip. */
  public Symmetry symmetry() {
    return symmetry;
  }

  /** This search with another symmetry. */
  public Search withSymmetry(Symmetry symmetry) {
    Search copy = copy();
    copy.symmetry = symmetry;
    return copy;
  }

  /**
   * Whether the space is exactly the ships whose every generation fits the strip. If not, an engine
   * may cover more than that, but never less.
   */
  public boolean fixedStrip() {
    return fixedStrip;
  }

  /** This search, held to the strip or not. */
  public Search withFixedStrip(boolean fixedStrip) {
    Search copy = copy();
    copy.fixedStrip = fixedStrip;
    return copy;
  }

  /** One generation of the partial ship to extend, if the search does not start from nothing. */
  public Optional<Shape> front() {
    return Optional.ofNullable(front);
  }

  /** This search, starting from a partial ship. */
  public Search withFront(Shape front) {
    Search copy = copy();
    copy.front = front;
    return copy;
  }

  /** Which share of the space to cover, counted from 0. */
  public int shard() {
    return shard;
  }

  /** The number of shares, which together must cover the space whatever their other settings. */
  public int shards() {
    return shards;
  }

  /** One share of this search, counted from 0. */
  public Search withShard(int shard, int shards) {
    Search copy = copy();
    copy.shards = within("the number of shards", shards, 10_000);
    copy.shard = within("the shard", shard + 1, shards) - 1;
    return copy;
  }

  /**
   * How many ships the host is after. It is only a hint: the monitor says when to stop.
   *
   * @since 1.1
   */
  public int wanted() {
    return wanted;
  }

  /**
   * This search for more or fewer ships.
   *
   * @since 1.1
   */
  public Search withWanted(int wanted) {
    Search copy = copy();
    copy.wanted = within("the number of ships", wanted, Integer.MAX_VALUE);
    return copy;
  }

  /** The threads that may search at once. */
  public int threads() {
    return threads;
  }

  /** This search on more or fewer threads. */
  public Search withThreads(int threads) {
    Search copy = copy();
    copy.threads = within("the number of threads", threads, 1024);
    return copy;
  }

  /** The bytes that the engine's tables and queues may take. */
  public long memory() {
    return memory;
  }

  /** This search with another memory bound, in bytes. */
  public Search withMemory(long memory) {
    Search copy = copy();
    copy.memory = memory;
    return copy;
  }

  /** The rows to look ahead, for an engine that has the choice. */
  public int lookahead() {
    return lookahead;
  }

  /** This search with another lookahead. */
  public Search withLookahead(int lookahead) {
    Search copy = copy();
    copy.lookahead = within("the lookahead", lookahead, 500);
    return copy;
  }

  /** The SAT solvers that may be used, by name; empty for all that can be found. */
  public List<String> solvers() {
    return solvers;
  }

  /** This search with a choice of SAT solvers. */
  public Search withSolvers(List<String> solvers) {
    Search copy = copy();
    copy.solvers = List.copyOf(solvers);
    return copy;
  }

  @Override
  public String toString() {
    String share = shards == 1 ? "" : ", shard " + (shard + 1) + "/" + shards;
    return velocity + " in " + rule + ", width " + width + ", " + symmetry + share;
  }

  private Search copy() {
    Search copy = new Search(velocity, width);
    copy.rule = rule;
    copy.symmetry = symmetry;
    copy.fixedStrip = fixedStrip;
    copy.front = front;
    copy.shard = shard;
    copy.shards = shards;
    copy.wanted = wanted;
    copy.threads = threads;
    copy.memory = memory;
    copy.lookahead = lookahead;
    copy.solvers = solvers;
    return copy;
  }

  private static int within(String what, int value, int most) {
    if (value < 1 || value > most) {
      throw new BadInputException(what + " must be from 1 to " + most + ", not " + value);
    }
    return value;
  }
}
