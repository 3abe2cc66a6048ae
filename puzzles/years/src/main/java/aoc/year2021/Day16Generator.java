package aoc.year2021;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.HexFormat;
import java.util.List;

/**
 * A sum of many small expressions, a few of which lie deep inside operators with one operand. Each
 * packet is told how many bits its value may have, so that nothing overflows a long. Comparisons
 * often get equal operands.
 */
@AutoService(Generator.class)
public final class Day16Generator implements Generator {
  private static final int SUM = 0;
  private static final int PRODUCT = 1;
  private static final int MINIMUM = 2;
  private static final int MAXIMUM = 3;
  private static final int LITERAL = 4;
  private static final List<Integer> COMPARISONS = List.of(5, 6, 7);
  private static final List<Integer> ARITHMETIC = List.of(SUM, PRODUCT, MINIMUM, MAXIMUM);

  /** The widths of an operator's two kinds of length field. */
  private static final int LENGTH_BITS = 15;

  private static final int COUNT_BITS = 11;
  private static final int VALUE_BITS = 44;

  /** For each depth, the chance that a packet is an operator. */
  private static final List<Double> OPERATOR_RATES = List.of(0.85, 0.3, 0.1, 0.0);

  @Override
  public String generate(Choices choices) {
    int terms = Math.min((1 << COUNT_BITS) - 1, choices.count(1, 53));
    String bits = operator(choices, SUM, choices.list(terms, () -> term(choices)));
    String padded = bits + "0".repeat(Math.floorMod(-bits.length(), Byte.SIZE));
    byte[] bytes = new byte[padded.length() / Byte.SIZE];
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) Integer.parseInt(padded, i * Byte.SIZE, (i + 1) * Byte.SIZE, 2);
    }
    return HexFormat.of().withUpperCase().formatHex(bytes);
  }

  private static String term(Choices choices) {
    String term = packet(choices, 0, VALUE_BITS);
    for (int wraps = choices.chance(0.03) ? choices.between(1, 18) : 0; wraps > 0; wraps--) {
      term = operator(choices, choices.pick(ARITHMETIC), List.of(term));
    }
    return term;
  }

  /** A packet whose value has at most so many bits. */
  private static String packet(Choices choices, int depth, int valueBits) {
    if (!choices.chance(OPERATOR_RATES.get(depth)) || depth == OPERATOR_RATES.size() - 1) {
      return literal(choices, value(choices, valueBits));
    }
    if (choices.chance(0.3)) {
      return comparison(choices, depth);
    }
    int type = choices.pick(ARITHMETIC);
    int count = choices.between(1, choices.chance(0.5) ? 5 : 2);
    // The carries of five terms take three bits.
    int share = type == PRODUCT ? valueBits / count : valueBits - (type == SUM ? 3 : 0);
    if (share < 1) {
      return literal(choices, value(choices, valueBits));
    }
    return operator(choices, type, choices.list(count, () -> packet(choices, depth + 1, share)));
  }

  private static String comparison(Choices choices, int depth) {
    int type = choices.pick(COMPARISONS);
    if (choices.chance(0.6)) {
      return operator(choices, type, choices.list(2, () -> packet(choices, depth + 1, VALUE_BITS)));
    }
    long value = value(choices, VALUE_BITS);
    return operator(choices, type, choices.list(2, () -> literal(choices, value)));
  }

  private static long value(Choices choices, int valueBits) {
    int bits = choices.between(1, choices.chance(0.35) ? valueBits : Math.min(valueBits, 10));
    return choices.between(0L, (1L << bits) - 1);
  }

  private static String literal(Choices choices, long value) {
    StringBuilder bits = new StringBuilder(header(choices, LITERAL));
    for (int group = Long.toHexString(value).length() - 1; group >= 0; group--) {
      bits.append(group > 0 ? '1' : '0').append(binary(value >> (4 * group), 4));
    }
    return bits.toString();
  }

  private static String operator(Choices choices, int type, List<String> operands) {
    String body = String.join("", operands);
    boolean byLength = choices.chance(0.5) && body.length() < (1 << LENGTH_BITS);
    String length =
        byLength
            ? "0" + binary(body.length(), LENGTH_BITS)
            : "1" + binary(operands.size(), COUNT_BITS);
    return header(choices, type) + length + body;
  }

  private static String header(Choices choices, int type) {
    return binary(choices.between(0, 7), 3) + binary(type, 3);
  }

  /** The lowest bits of a number. */
  private static String binary(long number, int width) {
    String bits = Long.toBinaryString(number | (1L << width));
    return bits.substring(bits.length() - width);
  }
}
