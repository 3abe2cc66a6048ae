package aoc.internal.mosaic.engine;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * Metropolis search over full colourings, with prices that rise on whatever stays wrong.
 *
 * <p>The energy charges for each count's squared distance from its quota, and for each clash: a
 * pair that breaks a ban. That alone freezes with a few faults. So a count that stays off gathers a
 * price, and a cell that goes on clashing a penalty, until the fault gives way; both fade. The
 * temperature is constant, and everything is an integer, so a seed means the same everywhere.
 *
 * <p>Most recolourings would add clashes and be refused. Bit sets sort the slots by their clashes,
 * so that a sweep proposes every clean one but only samples the rest, 64 slots at a time.
 */
final class PricedSearch {
  /**
   * The weights of the energy.
   *
   * @param stiffness a count that is d from its quota costs half of this times d squared
   * @param clash what a clash costs
   * @param priceStep what each sweep adds to the price of a count that is one over
   * @param priceFadePeriod the sweeps after which prices lose a sixteenth
   */
  record Tuning(int stiffness, int clash, int priceStep, int priceFadePeriod) {}

  private static final int TEMPERATURE = 300;
  private static final int PENALTY_STEP = 1000;

  // In sweeps.
  private static final int PENALTY_PERIOD = 4;
  private static final int PENALTY_FADE_PERIOD = 12;

  /** A cell's first groups are read from a flat array, in a loop of fixed length. */
  private static final int INLINE_GROUPS = 4;

  /** A random entry is the most that a move may cost: cost d passes with chance exp(-d/T). */
  private static final int[] ALLOWANCES =
      IntStream.range(0, 1024)
          .map(i -> (int) (-TEMPERATURE * StrictMath.log((i + 0.5) / 1024)))
          .toArray();

  private final Tuning tuning;
  private final int colours;
  private final int[][] rivals;
  private final int[] colourOf;
  private final int[] cellOf;

  /** By cell: the first tally of each of its groups. The flat copy is padded with an idle one. */
  private final int[][] tallies;

  private final int[] inlineTallies;

  /** By tally: the count less the quota; and that times the stiffness, plus the price. */
  private final int[] excess;

  private final int[] pressure;

  /** By slot: the cells that would clash with it; and their cost, plus the penalty. */
  private final int[] clashes;

  private final int[] burden;

  /** Sets of slots: those that a cell may move to, those with no clash, those with at most one. */
  private final long[] available;

  private final long[] clean;
  private final long[] nearlyClean;

  private long randomState;
  private long sweeps;
  private int faults;

  /** Starts from the board's moves, with a random open colour in each other cell. */
  PricedSearch(Layout layout, Board board, Tuning tuning, long seed) {
    this.tuning = tuning;
    colours = layout.colours;
    rivals = layout.rivals;
    colourOf = new int[layout.cells];
    cellOf = IntStream.range(0, rivals.length).map(slot -> slot / layout.colours).toArray();
    excess = Arrays.stream(layout.quota).map(quota -> -quota).toArray();
    pressure = Arrays.copyOf(excess, excess.length + colours);
    Arrays.setAll(pressure, tally -> tuning.stiffness() * pressure[tally]);
    tallies = new int[layout.cells][];
    inlineTallies = new int[INLINE_GROUPS * layout.cells];
    Arrays.fill(inlineTallies, excess.length);
    clashes = new int[rivals.length];
    burden = new int[rivals.length];
    available = new long[(rivals.length + 63) / 64];
    clean = new long[available.length];
    Arrays.fill(clean, -1);
    nearlyClean = clean.clone();
    SplittableRandom random = new SplittableRandom(seed);
    randomState = random.nextLong();
    board.moves().forEach(move -> colourOf[move.cell()] = move.colour());
    for (int cell = 0; cell < layout.cells; cell++) {
      tallies[cell] = Arrays.stream(layout.groupsOf[cell]).map(g -> g * layout.colours).toArray();
      int inline = Math.min(INLINE_GROUPS, tallies[cell].length);
      System.arraycopy(tallies[cell], 0, inlineTallies, INLINE_GROUPS * cell, inline);
      start(cell, board.open(cell), random);
    }
  }

  /** A copy of the colouring. */
  int[] colours() {
    return colourOf.clone();
  }

  /** The clashes, plus the cells by which groups exceed their quotas. */
  int faults() {
    return faults;
  }

  long sweeps() {
    return sweeps;
  }

  /** Proposes every clean slot, a quarter of those with one clash and a sixteenth of the rest. */
  void sweep() {
    sweeps++;
    for (int word = 0; word < available.length && faults > 0; word++) {
      long sampled = randomQuarter() & (nearlyClean[word] | randomQuarter());
      propose(word, available[word] & (clean[word] | sampled));
    }
    for (int tally = 0; tally < excess.length; tally++) {
      pressure[tally] += tuning.priceStep() * excess[tally];
    }
    if (sweeps % PENALTY_PERIOD == 0) {
      penaliseClashes();
    }
    if (sweeps % PENALTY_FADE_PERIOD == 0) {
      fade(burden, clashes, tuning.clash());
    }
    if (sweeps % tuning.priceFadePeriod() == 0) {
      fade(pressure, excess, tuning.stiffness());
    }
  }

  private void propose(int word, long slots) {
    for (long rest = slots; rest != 0 && faults > 0; rest &= rest - 1) {
      int slot = word << 6 | Long.numberOfTrailingZeros(rest);
      int cell = cellOf[slot];
      int colour = slot - cell * colours;
      if (cost(cell, colourOf[cell], colour) <= ALLOWANCES[(int) (nextRandom() >>> 54)]) {
        lift(cell);
        put(cell, colour);
      }
    }
  }

  private int cost(int cell, int from, int to) {
    int[] own = tallies[cell];
    int cost =
        burden[cell * colours + to]
            - burden[cell * colours + from]
            + tuning.stiffness() * own.length;
    for (int i = 0; i < INLINE_GROUPS; i++) {
      int first = inlineTallies[INLINE_GROUPS * cell + i];
      cost += pressure[first + to] - pressure[first + from];
    }
    for (int i = INLINE_GROUPS; i < own.length; i++) {
      cost += pressure[own[i] + to] - pressure[own[i] + from];
    }
    return cost;
  }

  private void start(int cell, long open, SplittableRandom random) {
    int choices = 0;
    for (int colour = 0; colour < colours; colour++) {
      if ((open >>> colour & 1) != 0) {
        int slot = cell * colours + colour;
        available[slot >> 6] |= 1L << slot;
        colourOf[cell] = random.nextInt(++choices) == 0 ? colour : colourOf[cell];
      }
    }
    put(cell, colourOf[cell]);
  }

  private void lift(int cell) {
    int colour = colourOf[cell];
    int slot = cell * colours + colour;
    available[slot >> 6] |= 1L << slot;
    faults -= clashes[slot];
    for (int first : tallies[cell]) {
      faults -= below(0, excess[first + colour]--);
      pressure[first + colour] -= tuning.stiffness();
    }
    for (int rival : rivals[slot]) {
      int count = --clashes[rival];
      burden[rival] -= tuning.clash();
      clean[rival >> 6] |= (long) below(count, 1) << rival;
      nearlyClean[rival >> 6] |= (long) below(count, 2) << rival;
    }
  }

  private void put(int cell, int colour) {
    int slot = cell * colours + colour;
    colourOf[cell] = colour;
    available[slot >> 6] &= ~(1L << slot);
    faults += clashes[slot];
    for (int first : tallies[cell]) {
      faults += below(0, ++excess[first + colour]);
      pressure[first + colour] += tuning.stiffness();
    }
    for (int rival : rivals[slot]) {
      int count = ++clashes[rival];
      burden[rival] += tuning.clash();
      clean[rival >> 6] &= ~(1L << rival);
      nearlyClean[rival >> 6] &= ~((long) below(1, count) << rival);
    }
  }

  private void penaliseClashes() {
    for (int cell = 0; cell < colourOf.length; cell++) {
      int slot = cell * colours + colourOf[cell];
      burden[slot] += PENALTY_STEP * below(0, clashes[slot]);
    }
  }

  /** Shrinks the part of each total that its count does not explain. */
  private static void fade(int[] totals, int[] counts, int unit) {
    for (int i = 0; i < counts.length; i++) {
      totals[i] -= (totals[i] - unit * counts[i] + 8) >> 4;
    }
  }

  /** 1 if a is less than b, else 0, with no branch to mispredict. */
  private static int below(int a, int b) {
    return (a - b) >>> 31;
  }

  /** A word in which each bit is set with chance 1/4. */
  private long randomQuarter() {
    long half = nextRandom();
    return half & nextRandom();
  }

  /** SplitMix64 cut to one round, which is ample for choosing moves. */
  private long nextRandom() {
    randomState += 0x9e3779b97f4a7c15L;
    long mixed = (randomState ^ randomState >>> 32) * 0xbf58476d1ce4e5b9L;
    return mixed ^ mixed >>> 29;
  }
}
