package aoc.year2022;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/**
 * One line of letters: a stretch with no marker, a stretch with short markers only, a long marker,
 * and any letters. Sometimes the long marker ends the line.
 */
@AutoService(Generator.class)
public final class Day06Generator implements Generator {
  private static final int REAL_LENGTH = 4095;
  private static final int SHORT_MARKER = 4;
  private static final int LONG_MARKER = 14;

  private final StringBuilder signal = new StringBuilder();

  @Override
  public String generate(Choices choices) {
    int first = choices.between(1000, 1900);
    int room = REAL_LENGTH - LONG_MARKER - first;
    int second = choices.chance(0.15) ? room : choices.between(300, room);
    choices.list(choices.count(0, first), () -> addWithout(choices, SHORT_MARKER));
    choices.list(choices.count(0, second), () -> addWithout(choices, LONG_MARKER));
    List<String> letters = choices.shuffled(List.of(Names.LOWER.split("")));
    if (!signal.isEmpty()) {
      // With its first letter doubled, the marker cannot start any earlier.
      Collections.swap(letters, 0, letters.indexOf(signal.substring(signal.length() - 1)));
    }
    return signal
        + String.join("", letters.subList(0, LONG_MARKER))
        + choices.text(choices.count(0, room - second), () -> choices.pick(Names.LOWER));
  }

  /** Adds a letter that does not complete a marker of this length. */
  private char addWithout(Choices choices, int marker) {
    String recent = signal.substring(Math.max(0, signal.length() - marker + 1));
    boolean mustRepeat = recent.chars().distinct().count() == marker - 1;
    char letter = choices.pick(mustRepeat ? recent : Names.LOWER);
    signal.append(letter);
    return letter;
  }
}
