package aoc.year2024;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * A ripple-carry adder of 45 bits, with its gates in any order. As in real inputs, each of the four
 * swaps stays within the five gates of one bit and makes no loop, and those bits are neither at an
 * end nor next to each other. {@link AdderRepair} names the gates.
 */
@AutoService(Generator.class)
public final class Day24Generator implements Generator {
  private static final int SWAPS = 4;

  /** The sum must fit a long. */
  private static final int MOST_BITS = 62;

  /** A bit's outputs, by their place in a list. */
  private static final int HALF = 0;

  private static final int BOTH = 1;
  private static final int PASSED = 2;
  private static final int CARRY = 3;
  private static final int SUM = 4;

  @Override
  public String generate(Choices choices) {
    int bits = Math.min(MOST_BITS, choices.count(2 * SWAPS + 1, 45));
    List<Integer> drawn =
        choices.shuffled(Graphs.nodes(bits - SWAPS - 1)).stream().limit(SWAPS).sorted().toList();
    List<Integer> faulty = IntStream.range(0, SWAPS).mapToObj(i -> drawn.get(i) + i + 1).toList();
    Supplier<String> names = Names.unused(choices, "bcdfghjkmnpqrstvw", 3, 3);
    String carry = names.get();
    List<String> gates = new ArrayList<>();
    gates.add(gate(choices, "x00", "XOR", "y00", "z00"));
    gates.add(gate(choices, "x00", "AND", "y00", carry));
    for (int bit = 1; bit < bits; bit++) {
      List<String> wires = choices.list(CARRY, names);
      wires.add(bit == bits - 1 ? wire('z', bits) : names.get());
      wires.add(wire('z', bit));
      List<String> outputs = new ArrayList<>(wires);
      if (faulty.contains(bit)) {
        int swapped = choices.between(HALF, CARRY);
        Collections.swap(outputs, swapped, swapped == HALF ? BOTH : SUM);
      }
      gates.add(gate(choices, wire('x', bit), "XOR", wire('y', bit), outputs.get(HALF)));
      gates.add(gate(choices, wire('x', bit), "AND", wire('y', bit), outputs.get(BOTH)));
      gates.add(gate(choices, wires.get(HALF), "AND", carry, outputs.get(PASSED)));
      gates.add(gate(choices, wires.get(HALF), "XOR", carry, outputs.get(SUM)));
      gates.add(gate(choices, wires.get(BOTH), "OR", wires.get(PASSED), outputs.get(CARRY)));
      carry = wires.get(CARRY);
    }
    return values(choices, 'x', bits)
        + "\n"
        + values(choices, 'y', bits)
        + "\n\n"
        + String.join("\n", choices.shuffled(gates));
  }

  /** The top bit is set, so that the last carry counts. */
  private static String values(Choices choices, char number, int bits) {
    return String.join(
        "\n",
        choices.each(
            Graphs.nodes(bits),
            bit -> wire(number, bit) + ": " + (bit == bits - 1 ? 1 : choices.between(0, 1))));
  }

  private static String gate(
      Choices choices, String one, String kind, String other, String output) {
    return String.join(" " + kind + " ", choices.shuffled(List.of(one, other))) + " -> " + output;
  }

  private static String wire(char number, int bit) {
    return number + (bit < 10 ? "0" : "") + bit;
  }
}
