package aoc.year2018;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A row of pots and all 32 notes. Some notes are planted so that one small pattern glides to the
 * right. The others are drawn again until the whole row ends up gliding, one pot a generation, as
 * real ones do, and not too soon.
 */
@AutoService(Generator.class)
public final class Day12Generator implements Generator {
  private static final int WINDOW = 5;
  private static final int WINDOWS = 1 << WINDOW;
  private static final List<String> GLIDERS = List.of("#", "##", "#.#", "###", "#.##", "##.#");
  private static final int LATEST = 180;
  private static final int MOST_POTS = 400;

  @Override
  public String generate(Choices choices) {
    int pots = Math.min(MOST_POTS, choices.count(1, 100));
    String row = "#" + choices.text(pots - 1, () -> choices.pick(".#"));
    // At real size the row must still be changing well after the 20 generations of part 1.
    int earliest = Math.min(pots / 2, 50);
    boolean[] notes =
        choices.until(() -> notes(choices), drawn -> startOfGliding(row, drawn) >= earliest);
    return "initial state: "
        + row
        + "\n\n"
        + Layouts.joined(
            "\n",
            choices.shuffled(Graphs.nodes(WINDOWS)).stream()
                .map(window -> pots(window) + " => " + (notes[window] ? '#' : '.'))
                .toList());
  }

  private static boolean[] notes(Choices choices) {
    String glider = "....." + choices.pick(GLIDERS) + ".....";
    boolean[] notes = new boolean[WINDOWS];
    for (int window = 0; window < WINDOWS; window++) {
      String pots = pots(window);
      notes[window] = glider.contains(pots) ? pots.charAt(1) == '#' : choices.chance(0.55);
    }
    return notes;
  }

  /** The generation from which the plants only move one pot to the right, or -1 if none is soon. */
  private static int startOfGliding(String row, boolean[] notes) {
    // Bit i of the next generation stands two pots further left than bit i of this one.
    BitSet plants = new BitSet();
    IntStream.range(0, row.length()).filter(i -> row.charAt(i) == '#').forEach(plants::set);
    for (int generation = 0; generation <= LATEST && !plants.isEmpty(); generation++) {
      BitSet next = new BitSet();
      boolean glides = true;
      for (int i = plants.nextSetBit(0), window = 0; i < plants.length() + WINDOW - 1; i++) {
        window = (2 * window + (plants.get(i) ? 1 : 0)) % WINDOWS;
        next.set(i, notes[window]);
        glides &= notes[window] == ((window & 0b01000) != 0);
      }
      if (glides) {
        return generation;
      }
      plants = next;
    }
    return -1;
  }

  private static String pots(int window) {
    return Integer.toBinaryString(WINDOWS + window)
        .substring(1)
        .replace('0', '.')
        .replace('1', '#');
  }
}
