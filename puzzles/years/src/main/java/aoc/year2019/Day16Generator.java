package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;

/**
 * A signal of digits. As in real inputs, its first seven put the message at about 92% of the
 * repeated signal, well within the second half.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final int OFFSET_DIGITS = 7;

  /** A longer signal would need an offset of eight digits. */
  private static final int MOST_DIGITS = 1000;

  @Override
  public String generate(Choices choices) {
    String rest =
        choices.text(
            Math.min(MOST_DIGITS, choices.count(1, 643)), () -> choices.pick(Names.DIGITS));
    int length = OFFSET_DIGITS + rest.length();
    String offset = Integer.toString(choices.between(9185 * length, 9199 * length));
    return "0".repeat(OFFSET_DIGITS - offset.length()) + offset + rest;
  }
}
