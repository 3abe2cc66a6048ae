package aoc.internal.kit.choices;

import static java.util.stream.Collectors.joining;

import aoc.api.Parameter;
import aoc.api.Part;
import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Every kind of choice, in terms of a {@link Tape}'s numbers and lists. */
final class RecordedChoices implements Choices {
  private static final int MOST_FRESH_TRIES = 10_000;

  /** Shrinking has other things to try, so it gives up much sooner. */
  private static final int MOST_REPLAYED_TRIES = 30;

  private final Tape tape;
  private final Luck luck;
  private final double size;
  private final Map<String, String> parameters = new TreeMap<>();

  RecordedChoices(Tape tape, Luck luck, double size) {
    this.tape = tape;
    this.luck = luck;
    this.size = size;
  }

  /** Those that were set to something other than their default. */
  Map<String, String> parameters() {
    return parameters;
  }

  @Override
  public int count(int least, int real) {
    return scaled(least, real, size);
  }

  @Override
  public int side(int least, int real) {
    return scaled(least, real, Math.sqrt(size));
  }

  private int scaled(int least, int real, double factor) {
    long most = Math.max(least, Math.min(Integer.MAX_VALUE, Math.round(real * factor)));
    return (int) tape.number(least, most, () -> most);
  }

  @Override
  public int between(int least, int most) {
    return (int) between((long) least, (long) most);
  }

  @Override
  public long between(long least, long most) {
    return tape.number(least, most, () -> luck.between(least, most));
  }

  @Override
  public int tricky(int least, int most) {
    return (int) tricky((long) least, (long) most);
  }

  @Override
  public long tricky(long least, long most) {
    return tape.number(least, most, () -> luck.tricky(least, most));
  }

  @Override
  public boolean chance(double probability) {
    int least = probability >= 1 ? 1 : 0;
    int most = probability > 0 ? 1 : 0;
    return tape.number(least, most, () -> luck.chance(probability) ? 1 : 0) == 1;
  }

  @Override
  public double rate(double usual) {
    return pick(List.of(0.0, usual, usual, usual, Math.min(4 * usual, (1 + usual) / 2)));
  }

  @Override
  public <T> T pick(List<T> options) {
    return options.get(between(0, options.size() - 1));
  }

  @Override
  public char pick(String letters) {
    return letters.charAt(between(0, letters.length() - 1));
  }

  @Override
  public <T> Supplier<T> favouring(List<T> options) {
    List<T> kept = List.copyOf(options);
    int[] weights = luck.weights(kept.size());
    return () -> kept.get((int) tape.number(0, kept.size() - 1, () -> luck.weighted(weights)));
  }

  @Override
  public Supplier<Character> favouring(String letters) {
    return favouring(letters.chars().mapToObj(letter -> (char) letter).toList());
  }

  @Override
  public <T> List<T> shuffled(List<T> items) {
    return tape.item(
        () -> {
          List<T> shuffled = new ArrayList<>(items);
          for (int i = 0; i < shuffled.size() - 1; i++) {
            Collections.swap(shuffled, i, i + between(0, shuffled.size() - 1 - i));
          }
          return shuffled;
        });
  }

  @Override
  public <T> List<T> list(int count, Supplier<T> item) {
    return tape.list(count, item);
  }

  @Override
  public <A, T> List<T> each(List<A> things, Function<A, T> item) {
    Iterator<A> remaining = new ArrayList<>(things).iterator();
    return list(things.size(), () -> item.apply(remaining.next()));
  }

  @Override
  public <T> List<T> distinct(int count, Supplier<T> item) {
    Set<T> seen = new HashSet<>();
    return list(count, () -> until(item, seen::add));
  }

  @Override
  public String lines(int count, Supplier<?> line) {
    return list(count, line).stream().map(String::valueOf).collect(joining("\n"));
  }

  @Override
  public String text(int count, Supplier<?> piece) {
    return list(count, piece).stream().map(String::valueOf).collect(joining());
  }

  @Override
  public CharGrid grid(int width, int height, Supplier<Character> cell) {
    return CharGrid.of(list(height, () -> text(width, cell)));
  }

  @Override
  public <T> T until(Supplier<T> make, Predicate<? super T> isGood) {
    int triesLeft = tape.isFresh() ? MOST_FRESH_TRIES : MOST_REPLAYED_TRIES;
    T made = tape.item(make);
    while (!isGood.test(made)) {
      assume(--triesLeft > 0);
      made = tape.again(make);
    }
    return made;
  }

  @Override
  public void assume(boolean condition) {
    if (!condition) {
      throw new Dropped();
    }
  }

  @Override
  public void set(Parameter parameter, Object value) {
    String text = value.toString();
    if (text.equals(parameter.defaultValue(Part.ONE))
        && text.equals(parameter.defaultValue(Part.TWO))) {
      parameters.remove(parameter.name());
    } else {
      parameters.put(parameter.name(), text);
    }
  }
}
