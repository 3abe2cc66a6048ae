package aoc.year2023;

import aoc.year2023.Circuit.Node;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * One counter in the circuit of {@link Day20}. Its hub listens to the bits that are 1 in some odd
 * number, and so fires when the count gets there. It then flips the bits that are 0 in that number,
 * and the lowest one, which adds just what is missing to overflow.
 *
 * @param bits the chain of flip-flops, the lowest bit first
 */
record BinaryCounter(List<Node> bits, Node hub) {
  private static final int MOST_BITS = Long.SIZE - 2;

  /** The presses from one firing to the next. */
  long period() {
    long period = 0;
    for (int i = 0; i < bits.size(); i++) {
      period |= isHeard(bits.get(i)) ? 1L << i : 0;
    }
    return period;
  }

  /** The counter that feeds an inverter; empty if a cable is missing, or is one too many. */
  static Optional<BinaryCounter> behind(Node inverter, Node broadcaster) {
    if (inverter.inputs().size() != 1) {
      return Optional.empty();
    }
    Node hub = inverter.inputs().get(0);
    List<Node> bits = new ArrayList<>();
    List<Node> next =
        hub.inputs().stream().filter(node -> node.inputs().contains(broadcaster)).toList();
    while (next.size() == 1 && next.get(0).isFlipFlop() && bits.size() < MOST_BITS) {
      bits.add(next.get(0));
      next = next.get(0).outputs().stream().filter(node -> !node.equals(hub)).toList();
    }
    BinaryCounter counter = new BinaryCounter(bits, hub);
    boolean isWired =
        !bits.isEmpty()
            && next.isEmpty()
            && counter.hubIsWired(inverter)
            && counter.bitsAreWired(broadcaster);
    return isWired ? Optional.of(counter) : Optional.empty();
  }

  private boolean hubIsWired(Node inverter) {
    Set<Node> outputs = new HashSet<>(List.of(inverter));
    bits.stream().filter(this::isFlippedByHub).forEach(outputs::add);
    return hub.isConjunction()
        && bits.containsAll(hub.inputs())
        && outputs.equals(Set.copyOf(hub.outputs()));
  }

  private boolean bitsAreWired(Node broadcaster) {
    Node previous = broadcaster;
    for (Node bit : bits) {
      List<Node> inputs = isFlippedByHub(bit) ? List.of(previous, hub) : List.of(previous);
      if (!Set.copyOf(inputs).equals(Set.copyOf(bit.inputs()))) {
        return false;
      }
      previous = bit;
    }
    return true;
  }

  private boolean isHeard(Node bit) {
    return hub.inputs().contains(bit);
  }

  private boolean isFlippedByHub(Node bit) {
    return bit.equals(bits.get(0)) || !isHeard(bit);
  }
}
