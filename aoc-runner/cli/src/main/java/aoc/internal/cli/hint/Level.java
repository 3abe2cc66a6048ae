package aoc.internal.cli.hint;

import aoc.internal.kit.Bounds;
import java.util.Optional;

/** How much a hint gives away, the least first. */
public enum Level {
  QUESTION("a nudge"),
  IDEA("the idea"),
  SOURCE("the bundled solver's source");

  private final String meaning;

  Level(String meaning) {
    this.meaning = meaning;
  }

  static Level of(int number) {
    return values()[Bounds.within("--level", number, 1, values().length) - 1];
  }

  int number() {
    return switch (this) {
      case QUESTION -> 1;
      case IDEA -> 2;
      case SOURCE -> 3;
    };
  }

  public Optional<Level> next() {
    return this == SOURCE ? Optional.empty() : Optional.of(of(number() + 1));
  }

  @Override
  public String toString() {
    return meaning;
  }
}
