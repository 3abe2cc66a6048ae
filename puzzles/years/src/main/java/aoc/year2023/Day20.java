package aoc.year2023;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.toolkit.Numbers;
import aoc.year2023.Circuit.Node;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Day 20: Pulse Propagation.
 *
 * <p>Techniques: simulation, stacks and queues, reverse engineering, number theory.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>In what order are pulses handled, and what must a conjunction know before the first one
 * comes?</i>
 *
 * <p>Keep a queue of pulses, each with its sender, its receiver and its level. Take one from the
 * front, count it, and add whatever its receiver sends to the back. A recursion would handle them
 * in the wrong order. A conjunction must know all its inputs from the start, so go through the
 * cables once beforehand, and note each as low:
 *
 * <pre>{@code
 * broadcaster -> a, b      button       low   broadcaster
 * %a -> c                  broadcaster  low   a
 * %b -> c                  broadcaster  low   b
 * &c -> out                a            high  c
 *                          b            high  c
 *                          c            high  out      it still had b as low
 *                          c            low   out
 * }</pre>
 *
 * <p>The button's own pulse counts. So does a pulse to a name that has no line of its own, such as
 * {@code out} here. The modules keep their state from one press to the next.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Pressing would take years. Draw your input as a graph: what feeds rx, and what feeds
 * that?</i>
 *
 * <p>In real inputs one conjunction feeds rx, and so sends it a low pulse when all its own inputs
 * are high. It has four, and each comes from a separate part of the circuit. Such a part is a
 * binary counter: a chain of flip-flops, and a conjunction as its hub. This one counts to 5:
 *
 * <pre>{@code
 * broadcaster -> a           press   c b a
 * %a -> b, hub                 1     0 0 1
 * %b -> c                      2     0 1 0
 * %c -> hub                    3     0 1 1
 * &hub -> a, b, inverter       4     1 0 0
 * &inverter -> last            5     1 0 1   the hub fires, and adds 0 1 1
 * &last -> rx                        0 0 0
 * }</pre>
 *
 * <p>When the hub fires, the counter overflows to 0, and the inverter sends a high pulse. So that
 * happens at every multiple of one number, which in real inputs is below 4096. Start with a fresh
 * circuit, count the presses from 1, and note for each input of the last conjunction the first
 * press in which it sends a high pulse. The answer is the least common multiple of those numbers,
 * in 64 bits.
 *
 * <p>Watch the pulses while they are handled. By the end of the press, the input is low again.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Circuit} does the pressing. Part 2 presses nothing: {@link BinaryCounter} reads each
 * number off the cables, and checks every one of them, so the cycle is known and not guessed. Any
 * other circuit is simulated for a while, and then declined.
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
    return whenCountersMeet(circuit).orElseGet(() -> byPressing(circuit));
  }

  /** Empty unless the circuit is wired as counters. */
  static OptionalLong whenCountersMeet(Circuit circuit) {
    Node broadcaster = circuit.named("broadcaster");
    Node rx = circuit.named("rx");
    if (!broadcaster.inputs().isEmpty() || rx.inputs().size() != 1) {
      return OptionalLong.empty();
    }
    Node last = rx.inputs().get(0);
    if (!last.isConjunctionTo(rx) || last.inputs().isEmpty()) {
      return OptionalLong.empty();
    }
    long presses = 1;
    for (Node inverter : last.inputs()) {
      Optional<BinaryCounter> counter = BinaryCounter.behind(inverter, broadcaster);
      if (counter.isEmpty() || !inverter.isConjunctionTo(last)) {
        return OptionalLong.empty();
      }
      presses = Numbers.lcm(presses, counter.get().period());
    }
    return OptionalLong.of(presses);
  }

  private static long byPressing(Circuit circuit) {
    OptionalLong presses = circuit.pressesUntilLow(circuit.named("rx"), MOST_PULSES);
    if (presses.isEmpty()) {
      throw new DeclinedException(
          "it needs binary counters that feed rx, or a low pulse to rx among the first "
              + MOST_PULSES);
    }
    return presses.getAsLong();
  }
}
