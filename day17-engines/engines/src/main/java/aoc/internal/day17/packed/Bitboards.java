package aoc.internal.day17.packed;

import aoc.day17.api.Job;
import aoc.day17.api.Result;
import aoc.day17.api.Seed;

/**
 * Runs B3/S23 on 64 cubes at a time.
 *
 * <p>Count a cube together with its neighbours: it is active next if the sum is 3, or 4 and it is
 * active now. That sum over a box separates into one three-term sum per axis. Each slice (z, w) is
 * a string of bits, row after row, so the x and y sums are shifts, and the z and w sums add whole
 * slices. By symmetry only the wedge 0 <= w <= z is kept.
 *
 * <p>A count is three words, holding the ones, twos and fours of 64 counts. It saturates: anything
 * above 4 is some value above 4. The rows have room for the last cycle, so the outermost cubes are
 * inactive whenever they are read, and shifts may run on from one row into the next.
 */
final class Bitboards {
  private static final int PLANES = 3;

  private final int extraDimensions;
  private final int rowBits;
  private final int margin;
  private final int seedRows;
  private final int words;

  /** Words that hold nothing, on both sides of {@link #rowSums}, for the y sum to read. */
  private final int padding;

  private final long[] active;

  /** The x sums of one slice, as ones and twos. */
  private final long[] rowSums;

  /** The sums over x and y, for every slice. */
  private final long[] squareSums;

  /** The sums over x, y and z, for one z and three adjacent w. */
  private final long[] cubeSums;

  private int cycle;

  /** The words of a slice that this cycle can reach. */
  private int first;

  private int end;

  Bitboards(Job job) {
    Seed seed = job.seed();
    extraDimensions = job.extraDimensions();
    margin = job.cycles();
    seedRows = seed.height();
    rowBits = seed.width() + 2 * margin;
    words = (rowBits * (seedRows + 2 * margin) + Long.SIZE - 1) / Long.SIZE;
    padding = rowBits / Long.SIZE + 1;
    int slices = slicesWithin(margin);
    active = new long[slices * words + 2];
    rowSums = new long[2 * (words + 2 * padding)];
    squareSums = new long[PLANES * (slicesWithin(margin - 1) + 1) * words];
    cubeSums = new long[PLANES * 3 * words];
    for (int y = 0; y < seedRows; y++) {
      for (int x = 0, bit = (y + margin) * rowBits + margin; x < seed.width(); x++, bit++) {
        active[1 + (bit >>> 6)] |= (seed.isActive(x, y) ? 1L : 0) << bit;
      }
    }
  }

  void cycle() {
    int sources = slicesWithin(cycle);
    cycle++;
    first = ((margin - cycle) * rowBits) >>> 6;
    end = ((margin + seedRows + cycle) * rowBits + Long.SIZE - 1) >>> 6;
    for (int slice = 0; slice < sources; slice++) {
      sumRows(slice);
      sumColumns(slice);
    }
    int none = squareSums.length / (PLANES * words) - 1;
    if (extraDimensions == 0) {
      applyRule(0, squareSums, 0, none, none);
    } else if (extraDimensions == 1) {
      for (int z = 0; z <= cycle; z++) {
        applyRule(
            z,
            squareSums,
            Math.abs(z - 1) < cycle ? Math.abs(z - 1) : none,
            z < cycle ? z : none,
            z + 1 < cycle ? z + 1 : none);
      }
    } else {
      for (int z = 0; z <= cycle; z++) {
        sumAlongZ(z, 0, none);
        for (int w = 0; w <= z; w++) {
          sumAlongZ(z, w + 1, none);
          applyRule(wedge(z, w), cubeSums, Math.abs(w - 1) % 3, w % 3, (w + 1) % 3);
        }
      }
    }
  }

  private int slicesWithin(int reach) {
    return extraDimensions == 0 ? 1 : extraDimensions == 1 ? reach + 1 : wedge(reach + 1, 0);
  }

  private static int wedge(int z, int w) {
    return z * (z + 1) / 2 + w;
  }

  /** The kept slice that mirrors (z, w), or the empty one if nothing has reached it yet. */
  private int source(int z, int w, int none) {
    int larger = Math.max(z, w);
    return larger < cycle ? wedge(larger, Math.min(z, w)) : none;
  }

  private void sumRows(int slice) {
    int base = 1 + slice * words;
    for (int i = first; i < end; i++) {
      long middle = active[base + i];
      long left = middle << 1 | active[base + i - 1] >>> 63;
      long right = middle >>> 1 | active[base + i + 1] << 63;
      rowSums[2 * (padding + i)] = left ^ middle ^ right;
      rowSums[2 * (padding + i) + 1] = majority(left, middle, right);
    }
  }

  private void sumColumns(int slice) {
    int far = 2 * (rowBits >>> 6);
    int shift = rowBits & 63;
    for (int i = first; i < end; i++) {
      int at = 2 * (padding + i);
      long upOnes = shiftedUp(at - far, shift);
      long upTwos = shiftedUp(at - far + 1, shift);
      long downOnes = shiftedDown(at + far, shift);
      long downTwos = shiftedDown(at + far + 1, shift);
      long carry = majority(upOnes, rowSums[at], downOnes);
      long twos = upTwos ^ rowSums[at + 1] ^ downTwos;
      long fours = majority(upTwos, rowSums[at + 1], downTwos);
      int out = PLANES * (slice * words + i);
      squareSums[out] = (upOnes ^ rowSums[at] ^ downOnes) | (fours & twos & carry);
      squareSums[out + 1] = twos ^ carry;
      squareSums[out + 2] = fours | (twos & carry);
    }
  }

  // Shifting by 1 and then by 63 - shift, because a shift by 64 would do nothing.
  private long shiftedUp(int at, int shift) {
    return rowSums[at] << shift | rowSums[at - 2] >>> 1 >>> (63 - shift);
  }

  private long shiftedDown(int at, int shift) {
    return rowSums[at] >>> shift | rowSums[at + 2] << 1 << (63 - shift);
  }

  private void sumAlongZ(int z, int w, int none) {
    long[] sums = squareSums;
    int a = PLANES * words * source(Math.abs(z - 1), w, none);
    int b = PLANES * words * source(z, w, none);
    int c = PLANES * words * source(z + 1, w, none);
    int out = PLANES * words * (w % 3);
    for (int i = PLANES * first; i < PLANES * end; i += PLANES) {
      long carry = majority(sums[a + i], sums[b + i], sums[c + i]);
      long ones = sums[a + i] ^ sums[b + i] ^ sums[c + i];
      long twos = sums[a + i + 1] ^ sums[b + i + 1] ^ sums[c + i + 1];
      long pairs = majority(sums[a + i + 1], sums[b + i + 1], sums[c + i + 1]);
      long carried = pairs | (twos & carry);
      long given = sums[a + i + 2] | sums[b + i + 2] | sums[c + i + 2];
      long eights =
          majority(sums[a + i + 2], sums[b + i + 2], sums[c + i + 2])
              | (pairs & twos & carry)
              | (given & carried);
      cubeSums[out + i] = ones | eights;
      cubeSums[out + i + 1] = twos ^ carry;
      cubeSums[out + i + 2] = given | carried;
    }
  }

  /** Adds three slices of counts, and keeps the cubes whose sum is 3, or 4 if they are active. */
  private void applyRule(int slice, long[] sums, int sliceA, int sliceB, int sliceC) {
    int a = PLANES * words * sliceA;
    int b = PLANES * words * sliceB;
    int c = PLANES * words * sliceC;
    int out = 1 + slice * words + first;
    for (int i = PLANES * first; i < PLANES * end; i += PLANES, out++) {
      long carry = majority(sums[a + i], sums[b + i], sums[c + i]);
      long ones = sums[a + i] ^ sums[b + i] ^ sums[c + i];
      long twos = sums[a + i + 1] ^ sums[b + i + 1] ^ sums[c + i + 1];
      long pairs = majority(sums[a + i + 1], sums[b + i + 1], sums[c + i + 1]);
      long carried = pairs | (twos & carry);
      long given = sums[a + i + 2] | sums[b + i + 2] | sums[c + i + 2];
      long eights =
          majority(sums[a + i + 2], sums[b + i + 2], sums[c + i + 2]) | (pairs & twos & carry);
      long three = ones & (twos ^ carry) & ~(given | carried);
      long four = (given ^ carried) & ~(ones | (twos ^ carry) | eights);
      active[out] = three | (four & active[out]);
    }
  }

  private static long majority(long a, long b, long c) {
    return (a & b) | (c & (a ^ b));
  }

  Result result() {
    long population = 0;
    long cosets = 0;
    for (int z = 0, slice = 0; slice < slicesWithin(cycle); z++) {
      for (int w = 0; w <= (extraDimensions == 2 ? z : 0); w++, slice++) {
        long count = 0;
        for (int i = 0; i < words; i++) {
          count += Long.bitCount(active[1 + slice * words + i]);
        }
        int orders = extraDimensions == 2 && w != z ? 2 : 1;
        population += count * orders * (z == 0 ? 1 : 2) * (w == 0 ? 1 : 2);
        cosets += count;
      }
    }
    return Result.of(population, cosets);
  }
}
