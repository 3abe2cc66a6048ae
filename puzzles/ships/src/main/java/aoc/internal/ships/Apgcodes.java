package aoc.internal.ships;

import aoc.internal.patterns.Apgcode;
import aoc.internal.patterns.Pattern;
import aoc.internal.ships.life.Fate;
import aoc.internal.ships.life.Life;
import aoc.internal.ships.life.Turn;
import aoc.ships.api.Shape;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the {@link Apgcode} of a pattern, which is the same for all its generations and turns. */
final class Apgcodes {
  /** The most that the bounding boxes of a period may add up to: a few seconds of work. */
  private static final long MAX_AREA = 50_000_000;

  private Apgcodes() {}

  /** Empty unless the pattern settles into a still life, oscillator or ship that is not huge. */
  static Optional<String> of(Fate fate, Life life) {
    String prefix =
        switch (fate.kind()) {
          case STILL_LIFE -> "xs" + fate.shape().population();
          case OSCILLATOR -> "xp" + fate.period();
          case SPACESHIP -> "xq" + fate.period();
          case DIES, PUFFER, GUN, UNKNOWN -> "";
        };
    if (prefix.isEmpty()) {
      return Optional.empty();
    }
    List<String> codes = new ArrayList<>();
    Shape phase = fate.shape();
    for (int generation = 0; generation < fate.period(); generation++) {
      if ((long) phase.width() * phase.height()
          > Math.min(Pattern.MAX_CELLS, MAX_AREA / fate.period())) {
        return Optional.empty();
      }
      for (Turn turn : Turn.values()) {
        codes.add(Apgcode.encode(Shapes.pattern(turn.of(phase))));
      }
      phase = life.next(phase);
    }
    return codes.stream().min(Apgcode.PREFERRED).map(cells -> prefix + "_" + cells);
  }
}
