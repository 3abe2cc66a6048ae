package aoc.year2021;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Day 16: Packet Decoder.
 *
 * <p>Techniques: parsing, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What if one function read exactly one packet, and left the position just after it?</i>
 *
 * <p>It could then call itself for the packets inside, either so many times or until the position
 * has moved so many bits, and return the sum of the versions. Turn every hexadecimal digit into
 * four bits, leading zeros included. Only the outermost packet is followed by padding.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What could the reading of a packet hand back to the packet around it?</i>
 *
 * <p>It can hand back its value. An operator collects the values of its sub-packets in order, and
 * combines them as its type says. Literals and products both outgrow 32 bits.
 *
 * <h2>The code</h2>
 *
 * <p>One pass gives both the sum of the versions and the value, and no tree is kept.
 */
@AutoService(Day.class)
public final class Day16 extends Day {
  private static final int SUM = 0;
  private static final int PRODUCT = 1;
  private static final int MINIMUM = 2;
  private static final int MAXIMUM = 3;
  private static final int LITERAL = 4;
  private static final int GREATER = 5;
  private static final int LESS = 6;
  private static final int DEEPEST = 500;

  /** The value is empty if a comparison inside has other than two operands. */
  private record Packet(int versions, Optional<BigInteger> value) {}

  @Override
  public List<Example> examples() {
    // A product (version 1) of the literals 5 (version 2) and 7 (version 3).
    return List.of(Example.of("2600942B87\n").part1(6).part2(35));
  }

  @Override
  public Object part1(Input input) {
    return outermost(input).versions();
  }

  @Override
  public Object part2(Input input) {
    return outermost(input)
        .value()
        .orElseThrow(
            () -> new BadInputException("a comparison does not have exactly two sub-packets"));
  }

  private static Packet outermost(Input input) {
    Transmission bits = new Transmission(input.trimmed().line());
    Packet packet = packet(bits, 0);
    while (bits.hasMore()) {
      if (bits.read(1) != 0) {
        throw bits.error("only zeros may follow the outermost packet");
      }
    }
    return packet;
  }

  private static Packet packet(Transmission bits, int depth) {
    if (depth > DEEPEST) {
      throw new DeclinedException("it reads packets nested at most " + DEEPEST + " deep");
    }
    int versions = bits.read(3);
    int type = bits.read(3);
    if (type == LITERAL) {
      return new Packet(versions, Optional.of(literal(bits)));
    }
    List<Packet> inner = subPackets(bits, depth + 1);
    List<BigInteger> operands = new ArrayList<>();
    for (Packet each : inner) {
      versions += each.versions();
      each.value().ifPresent(operands::add);
    }
    return new Packet(
        versions, operands.size() == inner.size() ? apply(type, operands) : Optional.empty());
  }

  private static BigInteger literal(Transmission bits) {
    BigInteger value = BigInteger.ZERO;
    for (boolean more = true; more; ) {
      more = bits.read(1) == 1;
      value = value.shiftLeft(4).add(BigInteger.valueOf(bits.read(4)));
    }
    return value;
  }

  private static List<Packet> subPackets(Transmission bits, int depth) {
    List<Packet> packets = new ArrayList<>();
    if (bits.read(1) == 0) {
      int length = bits.read(15);
      int end = bits.position + length;
      while (bits.position < end) {
        packets.add(packet(bits, depth));
      }
      if (bits.position > end) {
        throw bits.error("the sub-packets outgrow their stated length");
      }
    } else {
      for (int count = bits.read(11); count > 0; count--) {
        packets.add(packet(bits, depth));
      }
    }
    if (packets.isEmpty()) {
      throw bits.error("an operator has no sub-packets");
    }
    return packets;
  }

  private static Optional<BigInteger> apply(int type, List<BigInteger> operands) {
    return switch (type) {
      case SUM -> operands.stream().reduce(BigInteger::add);
      case PRODUCT -> operands.stream().reduce(BigInteger::multiply);
      case MINIMUM -> operands.stream().reduce(BigInteger::min);
      case MAXIMUM -> operands.stream().reduce(BigInteger::max);
      case GREATER -> compare(operands, 1);
      case LESS -> compare(operands, -1);
      default -> compare(operands, 0);
    };
  }

  private static Optional<BigInteger> compare(List<BigInteger> operands, int sign) {
    return operands.size() != 2
        ? Optional.empty()
        : Optional.of(
            Integer.signum(operands.get(0).compareTo(operands.get(1))) == sign
                ? BigInteger.ONE
                : BigInteger.ZERO);
  }

  private static final class Transmission {
    private final Line hex;
    private int position;

    Transmission(Line hex) {
      hex.only("0123456789ABCDEF");
      this.hex = hex;
    }

    boolean hasMore() {
      return position < 4 * hex.length();
    }

    int read(int count) {
      int value = 0;
      for (int i = 0; i < count; i++, position++) {
        if (!hasMore()) {
          throw error("the transmission ends inside a packet");
        }
        value =
            2 * value + ((Character.digit(hex.charAt(position / 4), 16) >> (3 - position % 4)) & 1);
      }
      return value;
    }

    BadInputException error(String problem) {
      return hex.slice(position / 4).error(problem);
    }
  }
}
