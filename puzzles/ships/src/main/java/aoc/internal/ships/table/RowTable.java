package aoc.internal.ships.table;

import aoc.internal.ships.table.Halves.Half;
import java.lang.invoke.VarHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * The rule run backwards: for a row and the one above it, which rows below give which result.
 *
 * <p>Each pair has a <i>block</i>, built on first use and shared with pairs that have the same
 * halves. The rows that give result r lie from index {@code block[r]} up to {@code block[r + 1]}.
 * Each pair also has an <i>image</i>, the set of results that have any.
 *
 * <p>When its memory is used up the table stops growing, and readers build what is missing in
 * buffers of their own. Nothing is ever thrown away, so no garbage piles up beyond the bound.
 */
final class RowTable {
  private static final int BYTES_PER_BLOCK_BESIDE_ROWS = 128;
  private static final int BYTES_PER_ARRAY_HEADER = 16;

  /** Images in pages are quicker to reach, but a wider search uses too few of a page. */
  private static final int WIDEST_WITH_PAGES = 10;

  /** The longs in a set of rows. */
  final int words;

  private final Strip strip;
  private final int pageBits;
  private final char[] @Nullable [] blocksByPair;
  private final long[] @Nullable [] imagePages;
  private final Halves halves;
  private final Map<List<Half>, char[]> distinct = new ConcurrentHashMap<>();
  private final AtomicLong room;

  RowTable(Strip strip, long bytes) {
    this.strip = strip;
    words = words(strip.width);
    halves = new Halves(strip);
    blocksByPair = new char[strip.size * strip.size][];
    pageBits = strip.width <= WIDEST_WITH_PAGES ? strip.width : 0;
    imagePages = new long[(strip.size * strip.size) >> pageBits][];
    room = new AtomicLong(bytes - indexBytes(strip.width) - Halves.bytes(strip.width));
  }

  static int words(int width) {
    return Math.max(1, (1 << width) / Long.SIZE);
  }

  /** The memory that an empty table takes. */
  static long indexBytes(int width) {
    return 8L << (2 * width);
  }

  /** Whether there is no room for another block. */
  boolean full() {
    return room.get() < 4L * strip.size + BYTES_PER_BLOCK_BESIDE_ROWS;
  }

  private boolean claim(long bytes) {
    return room.get() >= bytes && room.addAndGet(-bytes) >= 0;
  }

  /** One thread's way in. A block is good until it asks for another, and so is an image. */
  final class Reader {
    private final char[][] blocks = blocksByPair;
    private final long[][] images = imagePages;
    private final int width = strip.width;
    private final int size = strip.size;
    private final char[] spareBlock = new char[2 * size + 2];
    private final int pageMask = (1 << pageBits) - 1;
    private final long[] sparePage = new long[words << pageBits];
    private final char[] results = new char[size];

    private int sparePair = -1;

    char[] block(int above, int middle) {
      char[] block = blocks[above << width | middle];
      return block != null ? block : buildBlock(above, middle);
    }

    /** An array that holds the pair's image, from {@link #imageAt} on. */
    long[] images(int above, int middle) {
      long[] page = images[(above << width | middle) >> pageBits];
      return page != null ? page : buildImages(above, middle);
    }

    int imageAt(int middle) {
      return (middle & pageMask) * words;
    }

    /** Adds the images of one row above each of several others to a set. */
    void addImages(int above, char[] middles, int count, long[] set, int at) {
      long[] page = pageBits == width ? images[above] : null;
      if (page == null || words < 4) {
        for (int i = 0; i < count; i++) {
          long[] one = images(above, middles[i]);
          for (int word = 0, from = imageAt(middles[i]); word < words; word++) {
            set[at + word] |= one[from + word];
          }
        }
        return;
      }
      // Summing in registers lets the processor wait for all the images at once.
      for (int word = 0; word < words; word += 4) {
        long a = 0;
        long b = 0;
        long c = 0;
        long d = 0;
        for (int i = 0; i < count; i++) {
          int from = middles[i] * words + word;
          a |= page[from];
          b |= page[from + 1];
          c |= page[from + 2];
          d |= page[from + 3];
        }
        set[at + word] |= a;
        set[at + word + 1] |= b;
        set[at + word + 2] |= c;
        set[at + word + 3] |= d;
      }
    }

    private char[] buildBlock(int above, int middle) {
      int pair = above << width | middle;
      if (pair == sparePair) {
        return spareBlock;
      }
      Half low = halves.low(above, middle);
      Half high = halves.high(above, middle);
      List<Half> key = List.of(low, high);
      char[] block = distinct.get(key);
      if (block == null) {
        sparePair = pair;
        int length = sortByResult(low, high);
        if (!claim(2L * length + BYTES_PER_BLOCK_BESIDE_ROWS)) {
          return spareBlock;
        }
        block = Arrays.copyOf(spareBlock, length);
        distinct.put(key, block);
      }
      VarHandle.releaseFence(); // Whoever sees the reference must see the content.
      blocks[pair] = block;
      return block;
    }

    private long[] buildImages(int above, int middle) {
      if (!claim(8L * sparePage.length + BYTES_PER_ARRAY_HEADER)) {
        Arrays.fill(sparePage, imageAt(middle), imageAt(middle) + words, 0);
        addImage(above, middle, sparePage);
        return sparePage;
      }
      long[] page = new long[sparePage.length];
      for (int other = 0; other <= pageMask; other++) {
        addImage(above, (middle & ~pageMask) | other, page);
      }
      VarHandle.releaseFence();
      images[(above << width | middle) >> pageBits] = page;
      return page;
    }

    /** Each high result goes with all the low ones that have its overlap. */
    private void addImage(int above, int middle, long[] page) {
      long[] lows = halves.low(above, middle).images;
      char[] highs = halves.high(above, middle).results;
      int at = imageAt(middle);
      for (int below = 0; below < highs.length; below++) {
        int high = highs[below];
        for (int word = 0; high < size && word < halves.words; word++) {
          page[at + (high >> 6) + word] |=
              lows[below % Halves.OVERLAPS * halves.words + word] << high;
        }
      }
    }

    /** A counting sort into the spare block. Returns its length, less the rows that overflow. */
    private int sortByResult(Half low, Half high) {
      evolveAll(low.results, high.results);
      char[] block = spareBlock;
      Arrays.fill(block, 0, size + 1, (char) 0);
      for (int result : results) {
        block[result]++;
      }
      int end = size + 1;
      for (int result = 0; result <= size; result++) {
        end += block[result];
        block[result] = (char) end;
      }
      for (int place = size - 1; place >= 0; place--) {
        char row = strip.order[place];
        block[--block[results[row]]] = row;
      }
      return block[size];
    }

    private void evolveAll(char[] lows, char[] highs) {
      int shift = halves.split - 1;
      for (int row = 0; row < size; row++) {
        results[row] = (char) Math.min(highs[row >> shift] | lows[row & (lows.length - 1)], size);
      }
    }
  }
}
