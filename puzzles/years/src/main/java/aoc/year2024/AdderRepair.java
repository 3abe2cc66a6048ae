package aoc.year2024;

import static java.util.stream.Collectors.joining;

import aoc.api.BadInputException;
import aoc.toolkit.DeclinedException;
import aoc.year2024.Day24.Gate;
import aoc.year2024.Day24.Operation;
import aoc.years.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the swaps of outputs that make a circuit a ripple-carry adder, in which each bit has five
 * gates:
 *
 * <pre>
 * x XOR y -> half      half XOR carry -> z          both OR passed -> the next carry
 * x AND y -> both      half AND carry -> passed
 * </pre>
 *
 * <p>Swaps leave the gates' inputs alone. So the search goes up the bits, tries every gate in each
 * role, and asks that the gates before it drive the wires that it reads. Where one does not, that
 * costs a swap, and a wrong choice soon runs out of those.
 *
 * <p>Wires are numbered here, and a gate goes by the number of the wire that it drives now. Each
 * step of the search is handed the rest of it, as a {@code Runnable}. It runs that once for each
 * choice that it can make, and undoes the choice afterwards: this is backtracking.
 */
final class AdderRepair {
  private static final int UNKNOWN = -1;

  /** An XOR and an AND gate that read the same two wires. */
  private record HalfAdder(int left, int right, int xor, int and) {}

  private record Or(int left, int right, int gate) {}

  /** The two wires that a gate reads, in alphabetical order. */
  private record Inputs(String first, String second) {
    static Inputs of(String left, String right) {
      return left.compareTo(right) < 0 ? new Inputs(left, right) : new Inputs(right, left);
    }
  }

  private final List<String> wires;
  private final Map<String, Integer> numbers = new HashMap<>();
  private final List<HalfAdder> inputAdders = new ArrayList<>();
  private final List<HalfAdder> carryAdders = new ArrayList<>();
  private final List<Or> ors = new ArrayList<>();
  private final int[] sumWires;
  private final Budget budget =
      new Budget(50_000_000, "the circuit has too many ways to be rewired");
  private final Set<String> repairs = new HashSet<>();

  /** The wire that each gate should drive, as far as that is decided. */
  private final int[] shouldDrive;

  private int swapsLeft;

  /** Whether a gate may be tried in a role although both of its inputs would have to change. */
  private boolean farFetched;

  AdderRepair(List<Gate> gates, int bits) {
    if (gates.size() != 5 * bits - 3) {
      throw noAdder();
    }
    wires = gates.stream().map(Gate::output).toList();
    wires.forEach(wire -> numbers.put(wire, numbers.size()));
    shouldDrive = new int[wires.size()];
    Arrays.fill(shouldDrive, UNKNOWN);
    sumWires = IntStream.rangeClosed(0, bits).map(bit -> number(name('z', bit))).toArray();
    classify(gates, bits);
  }

  /** The wires of exactly so many swaps, sorted and joined by commas. */
  String swappedWires(int swaps) {
    swapsLeft = swaps;
    HalfAdder first = inputAdders.get(0);
    Runnable search = () -> drive(first.xor(), sumWires[0], () -> addBit(1, first.and()));
    search.run();
    if (repairs.isEmpty()) {
      farFetched = true; // Seldom needed, and a hundred times the work.
      search.run();
    }
    if (repairs.isEmpty()) {
      throw noAdder();
    }
    if (repairs.size() > 1) {
      throw new BadInputException("more than one set of swaps repairs the adder");
    }
    return repairs.iterator().next();
  }

  /** Tries each half adder as the one that adds the carry, given by its gate, to a bit. */
  private void addBit(int bit, int carry) {
    if (bit == inputAdders.size()) {
      drive(carry, sumWires[bit], this::noteRepair);
      return;
    }
    int half = inputAdders.get(bit).xor();
    for (HalfAdder adder : carryAdders) {
      drive(
          adder.xor(),
          sumWires[bit],
          () ->
              driveBoth(
                  half, carry, adder.left(), adder.right(), () -> passCarry(bit, adder.and())));
    }
  }

  /** Tries each OR gate as the one that makes the next carry. */
  private void passCarry(int bit, int passed) {
    int both = inputAdders.get(bit).and();
    for (Or or : ors) {
      driveBoth(both, passed, or.left(), or.right(), () -> addBit(bit + 1, or.gate()));
    }
  }

  /**
   * Makes two gates drive two wires, either way round. Swapping the two inputs of one gate changes
   * nothing, so that is never a fault to mend.
   */
  private void driveBoth(int gate, int otherGate, int wire, int otherWire, Runnable rest) {
    if (!farFetched
        && gate != wire
        && gate != otherWire
        && otherGate != wire
        && otherGate != otherWire) {
      return;
    }
    if (gate != otherWire || otherGate != wire) {
      drive(gate, wire, () -> drive(otherGate, otherWire, rest));
    }
    if (gate != wire || otherGate != otherWire) {
      drive(gate, otherWire, () -> drive(otherGate, wire, rest));
    }
  }

  /** Goes on with the rest of the search, if a gate can be made to drive a wire. */
  private void drive(int gate, int wire, Runnable rest) {
    budget.spend(1);
    int cost = gate == wire ? 0 : 1;
    if (shouldDrive[gate] == wire) {
      rest.run();
    } else if (cost <= swapsLeft && shouldDrive[gate] == UNKNOWN && shouldDrive[wire] == UNKNOWN) {
      shouldDrive[gate] = wire;
      shouldDrive[wire] = gate;
      swapsLeft -= cost;
      rest.run();
      swapsLeft += cost;
      shouldDrive[gate] = UNKNOWN;
      shouldDrive[wire] = UNKNOWN;
    }
  }

  private void noteRepair() {
    if (swapsLeft == 0) {
      repairs.add(
          IntStream.range(0, wires.size())
              .filter(gate -> shouldDrive[gate] != gate)
              .mapToObj(wires::get)
              .sorted()
              .collect(joining(",")));
    }
  }

  /** Sorts the gates into their roles, by their operations and inputs alone. */
  private void classify(List<Gate> gates, int bits) {
    Map<Inputs, String> xors = new HashMap<>();
    Map<Inputs, String> ands = new HashMap<>();
    for (Gate gate : gates) {
      switch (gate.operation()) {
        case XOR -> xors.put(Inputs.of(gate.left(), gate.right()), gate.output());
        case AND -> ands.put(Inputs.of(gate.left(), gate.right()), gate.output());
        case OR ->
            ors.add(new Or(number(gate.left()), number(gate.right()), number(gate.output())));
      }
    }
    for (int bit = 0; bit < bits; bit++) {
      Inputs inputs = Inputs.of(name('x', bit), name('y', bit));
      inputAdders.add(
          new HalfAdder(UNKNOWN, UNKNOWN, number(xors.get(inputs)), number(ands.get(inputs))));
    }
    for (Gate gate : gates) {
      if (gate.operation() == Operation.XOR && numbers.containsKey(gate.left())) {
        int and = number(ands.get(Inputs.of(gate.left(), gate.right())));
        carryAdders.add(
            new HalfAdder(number(gate.left()), number(gate.right()), number(gate.output()), and));
      }
    }
  }

  private int number(@Nullable String wire) {
    Integer number = numbers.get(wire);
    if (number == null) {
      throw noAdder();
    }
    return number;
  }

  private static String name(char letter, int bit) {
    return letter + (bit < 10 ? "0" : "") + bit;
  }

  private static DeclinedException noAdder() {
    return new DeclinedException("it needs a circuit that the swaps make a ripple-carry adder");
  }
}
