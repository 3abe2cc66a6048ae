package aoc.year2017;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;

/**
 * A program of our own, a game of catch. Each copy serves a few large numbers, made by squaring
 * register b, which starts from its id. From then on it receives a number, wears it down by an
 * amount that depends on all it has seen, and sends it back if it is still positive. So every
 * number is dropped in the end, and both copies wait.
 *
 * <p>By the rules of part 1, the first {@code rcv} finds 0 and does nothing. That 0 is worn down
 * below zero, so the second recovers the last number served. Squares need 64 bits and fit them, and
 * no remainder is taken of a negative number.
 */
@AutoService(Generator.class)
public final class Day18Generator implements Generator {
  private static final int MOST_SERVES = 8;

  /** About how often a number is sent before it is worn away. */
  private static final int REAL_THROWS = 1500;

  private static final int MOST_THROWS = 15_000;

  private static final String SERVE =
"""
mul b b
add b %s
mod b %s
snd b
""";

  private static final String RALLY =
"""
set i -12
rcv a
mul b b
add b a
mod b %1$s
set f b
mod f %2$s
add f %2$s
mul f -1
add a f
jgz a 2
jgz 1 -10
snd a
jgz a i\
""";

  @Override
  public String generate(Choices choices) {
    int modulus = choices.between(1_000_000, 2_000_000_000);
    int wear = modulus / (3 * Math.min(MOST_THROWS, choices.count(1, REAL_THROWS)));
    int serves = Math.min(MOST_SERVES, choices.side(1, 5));
    return "set b p\nadd b %s\n".formatted(choices.between(2, 999))
        + choices.text(serves, () -> SERVE.formatted(choices.between(1, 99_999), modulus))
        + RALLY.formatted(modulus, wear);
  }
}
