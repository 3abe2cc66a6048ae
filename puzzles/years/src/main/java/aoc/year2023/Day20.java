package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import aoc.year2023.Circuit.Node;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/**
 * Day 20: Pulse Propagation.
 *
 * <p>Real circuits are a few binary counters. Each is a chain of flip-flops with a conjunction, its
 * hub. The hub listens to the bits that are 1 in some odd number. When the count gets there, it
 * adds what is missing to overflow to 0, and signals through an inverter. One last conjunction
 * tells rx when all signal at once: at the least common multiple of their numbers.
 *
 * <p>That wiring is checked cable by cable. Any other circuit is simulated for a while, and then
 * declined.
 */
@AutoService(Day.class)
public final class Day20 extends Day {
  private static final int WARM_UP_PRESSES = 1000;
  private static final long MOST_PULSES = 2_000_000;

  @Override
  public List<Example> examples() {
    // One counter goes to 3 (binary 11), and the other to 5 (binary 101).
    return List.of(
        Example.of(
                """
        broadcaster -> aa, ba
        %aa -> ab, ah
        %ab -> ah
        &ah -> aa, ai
        &ai -> zz
        %ba -> bb, bh
        %bb -> bc
        %bc -> bh
        &bh -> ba, bb, bi
        &bi -> zz
        &zz -> rx
        """)
            .part1(163_651_095)
            .part2(15));
  }

  @Override
  public Object part1(Input input) {
    Circuit circuit = new Circuit(input);
    for (int press = 0; press < WARM_UP_PRESSES; press++) {
      circuit.press();
    }
    return circuit.pulseProduct();
  }

  @Override
  public Object part2(Input input) {
    Circuit circuit = new Circuit(input);
    OptionalLong presses = whenCountersMeet(circuit);
    return presses.isPresent()
        ? presses.getAsLong()
        : circuit
            .pressesUntilLow(circuit.named("rx"), MOST_PULSES)
            .orElseThrow(
                () ->
                    new DeclinedException(
                        "it needs binary counters that feed rx, or a low pulse to rx among the first "
                            + MOST_PULSES));
  }

  /** Empty unless the circuit is wired as counters. */
  static OptionalLong whenCountersMeet(Circuit circuit) {
    Node broadcaster = circuit.named("broadcaster");
    List<Node> feeders = circuit.named("rx").inputs();
    if (!broadcaster.inputs().isEmpty()
        || feeders.size() != 1
        || !isConjunctionTo(feeders.get(0), circuit.named("rx"))
        || feeders.get(0).inputs().isEmpty()) {
      return OptionalLong.empty();
    }
    long presses = 1;
    for (Node inverter : feeders.get(0).inputs()) {
      OptionalLong period =
          isConjunctionTo(inverter, feeders.get(0)) && inverter.inputs().size() == 1
              ? period(broadcaster, inverter.inputs().get(0), inverter)
              : OptionalLong.empty();
      if (period.isEmpty()) {
        return period;
      }
      presses = Numbers.lcm(presses, period.getAsLong());
    }
    return OptionalLong.of(presses);
  }

  private static OptionalLong period(Node broadcaster, Node hub, Node inverter) {
    List<Node> bits = new ArrayList<>();
    List<Node> next =
        hub.inputs().stream().filter(node -> node.inputs().contains(broadcaster)).toList();
    while (next.size() == 1
        && next.get(0).type() == Circuit.FLIP_FLOP
        && bits.size() < Long.SIZE - 2) {
      bits.add(next.get(0));
      next = next.get(0).outputs().stream().filter(node -> !node.equals(hub)).toList();
    }
    long period = 0;
    Set<Node> reset = new HashSet<>(List.of(inverter));
    boolean wired =
        next.isEmpty() && hub.type() == Circuit.CONJUNCTION && bits.containsAll(hub.inputs());
    for (int i = 0; i < bits.size(); i++) {
      Node bit = bits.get(i);
      boolean one = hub.inputs().contains(bit);
      period |= one ? 1L << i : 0;
      Set<Node> sources = new HashSet<>(List.of(i == 0 ? broadcaster : bits.get(i - 1)));
      if (i == 0 || !one) {
        reset.add(bit);
        sources.add(hub);
      }
      wired &= sources.equals(Set.copyOf(bit.inputs()));
    }
    return wired && period > 0 && reset.equals(Set.copyOf(hub.outputs()))
        ? OptionalLong.of(period)
        : OptionalLong.empty();
  }

  private static boolean isConjunctionTo(Node node, Node only) {
    return node.type() == Circuit.CONJUNCTION && node.outputs().equals(List.of(only));
  }
}
