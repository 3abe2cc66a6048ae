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

/**
 * Day 24: Crossed Wires.
 *
 * <p>Techniques: Boolean logic, recursion, reverse engineering.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>The gates come in no useful order. What do you need before you can tell one wire's
 * value?</i>
 *
 * <p>The values of the two wires that its gate reads. So keep a map from each wire to the gate that
 * drives it, and ask recursively, until you come to a wire that has a value. Store each value that
 * you work out, as several gates may read it.
 *
 * <pre>{@code
 * x00: 1    mid XOR y00 -> z01     z01 needs mid, which is 1 AND 0 = 0
 * y00: 1    mid OR x01 -> z00      so z01 = 0 XOR 1 = 1
 * x01: 0    x00 AND x01 -> mid     and z00 = 0 OR 0 = 0: binary 10, or 2
 * }</pre>
 *
 * <p>The number in a z wire's name is its bit, so the highest name comes first. The result needs
 * more than 32 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>There are far too many swaps to try. What would the gates for one bit look like, if nothing
 * were wrong?</i>
 *
 * <p>The circuit is a ripple-carry adder, which adds as you do on paper. Bit 0 has two gates: x XOR
 * y is z00, and x AND y is the first carry. Each later bit has the five gates of a full adder, and
 * the last carry is the highest z.
 *
 * <pre>{@code
 * gate                        its output must be
 * x XOR y -> half             read by an XOR gate
 * x AND y -> both             read by an OR gate
 * half XOR carry -> z         a z wire, but not the highest
 * half AND carry -> passed    read by an OR gate
 * both OR passed -> carry     read by an XOR gate, or the highest z
 * }</pre>
 *
 * <p>A swap changes only outputs. So a gate's operation, and whether it reads x and y, still tell
 * which row it belongs to. Test each gate's output against its row, and list those that fail; you
 * need not pair them up. In bit 0, the XOR must drive z00, and the AND be read by an XOR. A gate's
 * two inputs may stand in either order. Here kit is a half, and car a carry:
 *
 * <pre>{@code
 * kit XOR car -> pod     fails: pod is no z wire
 * kit AND car -> z05     fails: no OR gate reads z05
 * }</pre>
 *
 * <p>In real inputs each swap stays within one bit, and this finds all eight wires. It would miss a
 * swap between gates of the same row; if you get fewer, follow the carry up from bit 0, and see
 * where it first strays from the pattern. One right sum proves little, since a swap shows only for
 * some numbers.
 *
 * <h2>The code</h2>
 *
 * <p>{@link AdderRepair} follows the carry, so it finds swaps between different bits too. It
 * declines if no swaps make the circuit such an adder.
 */
@AutoService(Day.class)
public final class Day24 extends Day {
  static final Parameter SWAPS = Parameter.of("swaps", 4, "the pairs of swapped outputs");

  enum Operation {
    AND,
    OR,
    XOR;

    boolean apply(boolean left, boolean right) {
      return switch (this) {
        case AND -> left && right;
        case OR -> left || right;
        case XOR -> left != right;
      };
    }
  }

  record Gate(String left, Operation operation, String right, String output, Line line) {}

  /** The values that are known so far, and the gate that drives each other wire. */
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
        int bit = bit(gate);
        number = value(device, gate.output(), gate, 0) ? number.setBit(bit) : number;
      }
    }
    return number;
  }

  @Override
  public Object part2(Input input) {
    Device device = parse(input);
    int bits = device.values().size() / 2;
    return new AdderRepair(List.copyOf(device.gates().values()), bits)
        .swappedWires(input.getInt(SWAPS, 1, 6));
  }

  /**
   * Works out a wire's value, and stores it.
   *
   * @param reader the gate to blame if there is none
   * @param depth how many gates wait for it; more than there are means a loop
   */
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
    boolean value = gate.operation().apply(left, right);
    device.values().put(wire, value);
    return value;
  }

  /** The number of the z wire that a gate drives, which ends its line. */
  private static int bit(Gate gate) {
    return gate.line().slice(gate.line().length() - 2).toInt(0, 99);
  }

  private static Device parse(Input input) {
    List<List<Line>> sections = input.trimmed().paragraphs(2);
    Map<String, Boolean> values = new HashMap<>();
    for (Line line : sections.get(0)) {
      List<Line> fields = line.fields("{}: {}");
      if (values.put(wire(fields.get(0)), fields.get(1).toInt(0, 1) == 1) != null) {
        throw line.error("this wire already has a value");
      }
    }
    Map<String, Gate> gates = new LinkedHashMap<>();
    for (Line line : sections.get(1)) {
      List<Line> fields = line.fields("{} {} {} -> {}");
      Operation operation = operation(fields.get(1));
      String output = wire(fields.get(3));
      Gate gate = new Gate(wire(fields.get(0)), operation, wire(fields.get(2)), output, line);
      if (values.containsKey(output) || gates.put(output, gate) != null) {
        throw fields.get(3).error("this wire already has a source");
      }
    }
    return new Device(values, gates);
  }

  private static Operation operation(Line word) {
    return switch (word.text()) {
      case "AND" -> Operation.AND;
      case "OR" -> Operation.OR;
      case "XOR" -> Operation.XOR;
      default -> throw word.expected("AND, OR or XOR");
    };
  }

  private static String wire(Line name) {
    if (name.only("abcdefghijklmnopqrstuvwxyz0123456789").length() != 3) {
      throw name.expected("a wire's name of three characters");
    }
    return name.text();
  }
}
