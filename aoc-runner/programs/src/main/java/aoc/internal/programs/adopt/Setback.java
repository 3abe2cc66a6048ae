package aoc.internal.programs.adopt;

import aoc.internal.programs.Setting;

/** Why a start did not work, and the key of {@code aoc.toml} that may mend it. */
record Setback(String reason, String key) {
  static final Setback IGNORES_INPUT =
      new Setback("it ignores its input: it prints the same for any", Setting.INPUT.key());
  static final Setback TOO_SLOW = new Setback("it ran out of time; allow more with --timeout", "");
  static final Setback NO_ANSWER =
      new Setback("it runs, but does not print the right answer", Setting.ANSWER.key());
}
