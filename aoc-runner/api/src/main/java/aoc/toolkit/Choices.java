package aoc.toolkit;

import aoc.api.Parameter;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Where a {@link Generator} gets every decision from. Only the host implements it, and it may gain
 * methods.
 *
 * <p>The decisions are random at first, and are recorded. To <em>shrink</em> an input, the host
 * runs the generator again on a simpler record: with items cut from lists, numbers nearer to 0,
 * chances that do not happen, and earlier options. So every shrunk input is still one that the
 * generator made, and is valid. Repeat things with {@link #list} and its like, not with a loop: the
 * host can cut an item from the middle of a list, but can only stop a loop sooner.
 *
 * @since 2.0
 */
public interface Choices {
  /**
   * How many of something to make: {@code real} for an input of real size, {@code least} for the
   * smallest input, and in proportion for other sizes, larger ones too. Shrinking may lower it as
   * far as {@code least}.
   */
  int count(int least, int real);

  /** As {@link #count}, for one side of a grid: it doubles when the size grows fourfold. */
  int side(int least, int real);

  /** Any number from {@code least} to {@code most}, both included. */
  int between(int least, int most);

  /** Any number from {@code least} to {@code most}, both included. */
  long between(long least, long most);

  /**
   * As {@link #between}, but in some inputs it is often a number that solvers trip over: an end of
   * the range, or one that is equal or next to an earlier tricky number.
   */
  int tricky(int least, int most);

  /** As {@link #tricky(int, int)}. */
  long tricky(long least, long most);

  /** True with this probability. Let false be the plainer case. */
  boolean chance(double probability);

  /**
   * A probability for one feature of this input: mostly the usual one, but for some inputs 0, and
   * for others a higher one. Draw it once, and pass it to {@link #chance}.
   */
  double rate(double usual);

  /** One of the options. Put the plainest first. */
  <T> T pick(List<T> options);

  /** One of the letters. Put the plainest first. */
  char pick(String letters);

  /**
   * A way to {@link #pick} again and again. In some inputs it favours a few of the options and
   * leaves others out, which finds more than an even mix does.
   */
  <T> Supplier<T> favouring(List<T> options);

  /** As {@link #favouring(List)}, for letters. */
  Supplier<Character> favouring(String letters);

  /** The items in any order, as a new list that may be changed. */
  <T> List<T> shuffled(List<T> items);

  /**
   * So many items, as a list that may be changed. Shrinking can cut items out of it only if the
   * count is itself a choice, as from {@link #count} or {@link #between}, and not a sum of some.
   */
  <T> List<T> list(int count, Supplier<T> item);

  /** One item for each of some things, as a list that may be changed. */
  <A, T> List<T> each(List<A> things, Function<A, T> item);

  /** As {@link #list}, with no two items equal. There must be far more to choose from. */
  <T> List<T> distinct(int count, Supplier<T> item);

  /** So many items, each on a line, with no line break at the end. */
  String lines(int count, Supplier<?> line);

  /** So many items, written one after another. */
  String text(int count, Supplier<?> piece);

  /** A grid, filled row by row. */
  CharGrid grid(int width, int height, Supplier<Character> cell);

  /**
   * Makes something again and again until it is good. Making it must change nothing else. If it is
   * hardly ever good, the whole input is started afresh.
   */
  <T> T until(Supplier<T> make, Predicate<? super T> isGood);

  /** Drops this input and starts afresh, unless the condition holds. */
  void assume(boolean condition);

  /**
   * Sets a parameter of the puzzle for this input, such as a grid's side that the text does not
   * give. Setting it to its default does nothing.
   */
  void set(Parameter parameter, Object value);
}
