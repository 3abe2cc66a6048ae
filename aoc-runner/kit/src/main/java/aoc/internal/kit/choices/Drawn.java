package aoc.internal.kit.choices;

import aoc.toolkit.Choices;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * Something that was made from choices, with all that is needed to make it again.
 *
 * @param parameters those that were set to something other than their default
 */
public record Drawn<T>(T value, Map<String, String> parameters, double size, Draw record) {
  private static final int MOST_STARTS = 1000;

  /**
   * Makes something from fresh choices.
   *
   * @throws IllegalStateException if its assumptions fail again and again
   */
  public static <T> Drawn<T> fresh(Function<Choices, T> maker, long seed, double size) {
    Luck luck = new Luck(seed);
    for (int start = 0; start < MOST_STARTS; start++) {
      Optional<Drawn<T>> drawn = run(maker, new Tape(null), luck, size);
      if (drawn.isPresent()) {
        return drawn.get();
      }
    }
    throw new IllegalStateException(
        "it started afresh " + MOST_STARTS + " times, as an 'assume' or 'until' always failed");
  }

  /** Makes something from a record; empty if that leads to nothing valid. */
  public static <T> Optional<Drawn<T>> replayed(
      Function<Choices, T> maker, Draw record, double size) {
    return run(maker, new Tape(record), new Luck(0), size);
  }

  private static <T> Optional<Drawn<T>> run(
      Function<Choices, T> maker, Tape tape, Luck luck, double size) {
    RecordedChoices choices = new RecordedChoices(tape, luck, size);
    try {
      T value = maker.apply(choices);
      return Optional.of(new Drawn<>(value, choices.parameters(), size, tape.recorded()));
    } catch (Dropped e) {
      return Optional.empty();
    }
  }
}
