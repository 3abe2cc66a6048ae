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
 * slices. By symmetry only the wedge {@code 0 <= w <= z} is kept.
 *
 * <p>Three words hold the ones, twos and fours of 64 counts. They saturate: anything above 4 is
 * some value above 4. A 4 that lies all to one side of a cube may be treated the same, since 4
 * matters only to an active cube, which adds a fifth.
 *
 * <p>A slice has room for the last cycle, so its outermost cubes are inactive whenever they are
 * read, and shifts may run on into the next row or slice.
 */
final class Bitboards {
  private static final int PLANES = 3;

  private final int extraDimensions;
  private final int rowBits;
  private final int margin;
  private final int seedRows;

  /** The length of a slice. */
  private final int words;

  /** The empty words at each end of {@link #active}, for the shifts to read. */
  private final int padding;

  private final long[] active;

  /** For each slice, its counts over x and y. */
  private final long[][] squares;

  /** Counts over x, y and z, for three adjacent w. */
  private final long[][] window;

  private final long[] zeros;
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
    padding = rowBits / Long.SIZE + 2;
    active = new long[slicesWithin(margin) * words + 2 * padding];
    squares = counts(slicesWithin(margin - 1));
    window = counts(extraDimensions == 2 ? 3 : 0);
    zeros = new long[PLANES * words];
    for (int y = 0; y < seedRows; y++) {
      for (int x = 0, bit = (y + margin) * rowBits + margin; x < seed.width(); x++, bit++) {
        active[padding + (bit >>> 6)] |= (seed.isActive(x, y) ? 1L : 0) << bit;
      }
    }
  }

  private long[][] counts(int slices) {
    long[][] counts = new long[slices][];
    for (int slice = 0; slice < slices; slice++) {
      counts[slice] = new long[PLANES * words];
    }
    return counts;
  }

  void cycle() {
    int sources = slicesWithin(cycle);
    cycle++;
    first = (margin - cycle) * rowBits / Long.SIZE;
    end = ((margin + seedRows + cycle) * rowBits + Long.SIZE - 1) / Long.SIZE;
    for (int slice = 0; slice < sources; slice++) {
      sumSquares(slice);
    }
    switch (extraDimensions) {
      case 0 -> applyRule(0, zeros, squares[0], zeros);
      case 1 -> {
        for (int z = 0; z <= cycle; z++) {
          applyRule(z, squares(Math.abs(z - 1), 0), squares(z, 0), squares(z + 1, 0));
        }
      }
      default -> {
        for (int z = 0; z <= cycle; z++) {
          advanceRowOfWedge(z);
        }
      }
    }
  }

  /** Slides a window of three sums along w. Before 0 comes the mirror image of 1. */
  private void advanceRowOfWedge(int z) {
    long[] middle = sumAlongZ(z, 0);
    long[] before = zeros;
    for (int w = 0; w <= z; w++) {
      long[] after = sumAlongZ(z, w + 1);
      applyRule(slice(z, w), w == 0 ? after : before, middle, after);
      before = middle;
      middle = after;
    }
  }

  private int slicesWithin(int reach) {
    return extraDimensions == 0 ? 1 : slice(reach + 1, 0);
  }

  private int slice(int z, int w) {
    return extraDimensions == 2 ? z * (z + 1) / 2 + w : z;
  }

  /** The counts over x and y for (z, w) or its mirror image. */
  private long[] squares(int z, int w) {
    int larger = Math.max(z, w);
    return larger < cycle ? squares[slice(larger, Math.min(z, w))] : zeros;
  }

  /** Sums each column of three, and then three of those, which needs the words on either side. */
  private void sumSquares(int slice) {
    long[] sums = squares[slice];
    int out = PLANES * first;
    int start = padding + slice * words + first;
    long ones = above(start) ^ active[start] ^ below(start);
    long twos = majority(above(start), active[start], below(start));
    long leftOnes = ones << 1;
    long leftTwos = twos << 1;
    for (int next = start + 1, last = start + end - first; next <= last; next++, out += PLANES) {
      long above = above(next);
      long below = below(next);
      long nextOnes = above ^ active[next] ^ below;
      long nextTwos = majority(above, active[next], below);
      long rightOnes = ones >>> 1 | nextOnes << 63;
      long rightTwos = twos >>> 1 | nextTwos << 63;
      long carry = majority(leftOnes, ones, rightOnes);
      long odd = leftTwos ^ twos ^ rightTwos;
      long pairs = majority(leftTwos, twos, rightTwos);
      sums[out] = (leftOnes ^ ones ^ rightOnes) | (pairs & odd & carry);
      sums[out + 1] = odd ^ carry;
      sums[out + 2] = pairs | (odd & carry);
      leftOnes = nextOnes << 1 | ones >>> 63;
      leftTwos = nextTwos << 1 | twos >>> 63;
      ones = nextOnes;
      twos = nextTwos;
    }
  }

  /** The cubes one row up. The shift is split in two, since a shift by 64 would do nothing. */
  private long above(int word) {
    int at = word - (rowBits >>> 6);
    return active[at] << rowBits | active[at - 1] >>> 1 >>> ~rowBits;
  }

  private long below(int word) {
    int at = word + (rowBits >>> 6);
    return active[at] >>> rowBits | active[at + 1] << 1 << ~rowBits;
  }

  /** The counts over x, y and z. At the wedge's rim there is nothing to add. */
  private long[] sumAlongZ(int z, int w) {
    long[] a = squares(Math.abs(z - 1), w);
    long[] b = squares(z, w);
    long[] c = squares(z + 1, w);
    if (b == zeros) {
      return a;
    }
    long[] sum = window[w % 3];
    for (int i = PLANES * first; i < PLANES * end; i += PLANES) {
      long ones = a[i] ^ b[i] ^ c[i];
      long carry = majority(a[i], b[i], c[i]);
      long odd = a[i + 1] ^ b[i + 1] ^ c[i + 1];
      long pairs = majority(a[i + 1], b[i + 1], c[i + 1]);
      long carried = pairs | (odd & carry);
      long sides = a[i + 2] | c[i + 2];
      long centre = b[i + 2];
      sum[i] = ones | sides | (pairs & odd & carry) | (centre & carried);
      sum[i + 1] = odd ^ carry;
      sum[i + 2] = sides | centre | carried;
    }
    return sum;
  }

  /** Adds the counts b and those beside them; keeps the cubes with 3, or with 4 if active. */
  private void applyRule(int slice, long[] a, long[] b, long[] c) {
    int out = padding + slice * words + first;
    for (int i = PLANES * first; i < PLANES * end; i += PLANES, out++) {
      long ones = a[i] ^ b[i] ^ c[i];
      long carry = majority(a[i], b[i], c[i]);
      long odd = a[i + 1] ^ b[i + 1] ^ c[i + 1];
      long pairs = majority(a[i + 1], b[i + 1], c[i + 1]);
      long twos = odd ^ carry;
      long centre = b[i + 2];
      long three = ones & twos & ~(pairs | centre);
      // One 4 and nothing besides: from the centre, or else carried out of the twos.
      long four = (centre ^ (pairs | odd)) & ~(ones | twos | (odd & pairs));
      active[out] = (three | (four & active[out])) & ~(a[i + 2] | c[i + 2]);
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
          count += Long.bitCount(active[padding + slice * words + i]);
        }
        int orders = extraDimensions == 2 && w != z ? 2 : 1;
        population += count * orders * (z == 0 ? 1 : 2) * (w == 0 ? 1 : 2);
        cosets += count;
      }
    }
    return Result.of(population, cosets);
  }
}
