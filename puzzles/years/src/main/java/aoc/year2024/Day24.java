package aoc.year2024;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Day 24: Crossed Wires.
 *
 * <p>Part 1 works out each wire from the gate that drives it. Part 2 leans on the circuit being a
 * ripple-carry adder but for the swaps; {@link AdderRepair} finds the swaps that make it one, and
 * declines if there are none.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  static final Parameter SWAPS = Parameter.of("swaps", 4, "the pairs of swapped outputs");

  record Gate(String left, String operation, String right, String output, Line line) {}

  private record Device(Map<String, Boolean> values, Map<String, Gate> gates) {}

  @Override
  public List<Example> examples() {
    // An adder of two bits, with z01 and mid swapped. On 3 and 2 it sets z00 and z02.
    return List.of(
        Example.of(
                """
      x00: 1
      x01: 1
      y00: 0
      y01: 1

      x00 XOR y00 -> z00
      y00 AND x00 -> car
      x01 XOR y01 -> sum
      x01 AND y01 -> top
      sum XOR car -> mid
      car AND sum -> z01
      top OR mid -> z02
      """)
            .with(SWAPS, 1)
            .part1(5)
            .part2("mid,z01"));
  }

  @Override
  public Object part1(Input input) {
    Device device = parse(input);
    BigInteger number = BigInteger.ZERO;
    for (Gate gate : device.gates().values()) {
      if (gate.output().startsWith("z")) {
        int bit = gate.line().slice(gate.line().length() - 2).toInt(0, 99);
        number = value(device, gate.output(), gate, 0) ? number.setBit(bit) : number;
      }
    }
    return number;
  }

  @Override
  public Object part2(Input input) {
    Device device = parse(input);
    return new AdderRepair(List.copyOf(device.gates().values()), device.values().size() / 2)
        .swappedWires(input.getInt(SWAPS, 1, 6));
  }

  private static boolean value(Device device, String wire, Gate reader, int depth) {
    Boolean known = device.values().get(wire);
    if (known != null) {
      return known;
    }
    Gate gate = device.gates().get(wire);
    if (gate == null || depth > device.gates().size()) {
      throw reader.line().error("the wire " + wire + " never gets a value");
    }
    boolean left = value(device, gate.left(), gate, depth + 1);
    boolean right = value(device, gate.right(), gate, depth + 1);
    boolean value =
        switch (gate.operation()) {
          case "AND" -> left && right;
          case "OR" -> left || right;
          default -> left != right;
        };
    device.values().put(wire, value);
    return value;
  }

  private static Device parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    Device device = new Device(new HashMap<>(), new LinkedHashMap<>());
    for (Line line : sections.get(0)) {
      List<Line> fields = line.fields("{}: {}");
      if (device.values().put(wire(fields.get(0)), fields.get(1).toInt(0, 1) == 1) != null) {
        throw line.error("this wire already has a value");
      }
    }
    for (Line line : sections.get(1)) {
      List<Line> fields = line.fields("{} {} {} -> {}");
      if (!Set.of("AND", "OR", "XOR").contains(fields.get(1).text())) {
        throw fields.get(1).expected("AND, OR or XOR");
      }
      Gate gate =
          new Gate(
              wire(fields.get(0)),
              fields.get(1).text(),
              wire(fields.get(2)),
              wire(fields.get(3)),
              line);
      if (device.values().containsKey(gate.output())
          || device.gates().put(gate.output(), gate) != null) {
        throw fields.get(3).error("this wire already has a source");
      }
    }
    return device;
  }

  private static String wire(Line name) {
    if (name.only("abcdefghijklmnopqrstuvwxyz0123456789").length() != 3) {
      throw name.expected("a wire's name of three characters");
    }
    return name.text();
  }
}
