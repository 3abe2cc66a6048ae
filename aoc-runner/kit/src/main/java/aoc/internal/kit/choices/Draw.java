package aoc.internal.kit.choices;

import java.util.ArrayList;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.stream.LongStream;

/**
 * A record of choices, as a tree: a number, a list of items, or an item with what was drawn for it.
 * Two lines of two numbers each are {@code list(item(3, 4), item(5, 6))}. Each item reads only its
 * own branch, so cutting one leaves the others as they were.
 *
 * <p>Draws are equal only to themselves, so that one names a place in its tree.
 */
public final class Draw {
  enum Kind {
    NUMBER,
    LIST,
    ITEM
  }

  /** An item with nothing recorded, so that all its choices are the simplest. */
  static final Draw NOTHING = item(List.of());

  final Kind kind;
  final long value;

  /** The simplest value that a number could have had. */
  final long simplest;

  final List<Draw> inside;

  private Draw(Kind kind, long value, long simplest, List<Draw> inside) {
    this.kind = kind;
    this.value = value;
    this.simplest = simplest;
    this.inside = inside;
  }

  static Draw number(long value, long simplest) {
    return new Draw(Kind.NUMBER, value, simplest, List.of());
  }

  static Draw list(List<Draw> items) {
    return new Draw(Kind.LIST, 0, 0, items);
  }

  static Draw item(List<Draw> draws) {
    return new Draw(Kind.ITEM, 0, 0, draws);
  }

  Draw withValue(long other) {
    return number(other, simplest);
  }

  Draw withInside(List<Draw> other) {
    return new Draw(kind, 0, 0, other);
  }

  /** How far this is from the simplest record. Of two equally long inputs, the lighter is kept. */
  public double weight() {
    double weight = Math.log1p(Math.abs((double) value - simplest));
    for (Draw draw : inside) {
      weight += 1 + draw.weight();
    }
    return weight;
  }

  /** This tree as numbers, to send to another process. */
  public long[] flattened() {
    LongStream.Builder numbers = LongStream.builder();
    flattenTo(numbers);
    return numbers.build().toArray();
  }

  /** The reverse of {@link #flattened}. */
  public static Draw of(long[] flattened) {
    return read(LongStream.of(flattened).iterator());
  }

  private void flattenTo(LongStream.Builder numbers) {
    if (kind == Kind.NUMBER) {
      numbers.add(0).add(value).add(simplest);
    } else {
      numbers.add(kind == Kind.LIST ? 1 : 2).add(inside.size());
      inside.forEach(draw -> draw.flattenTo(numbers));
    }
  }

  private static Draw read(PrimitiveIterator.OfLong numbers) {
    long kind = numbers.nextLong();
    if (kind == 0) {
      return number(numbers.nextLong(), numbers.nextLong());
    }
    List<Draw> inside = new ArrayList<>();
    for (long left = numbers.nextLong(); left > 0; left--) {
      inside.add(read(numbers));
    }
    return kind == 1 ? list(inside) : item(inside);
  }
}
