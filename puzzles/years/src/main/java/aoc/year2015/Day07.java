package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * Day 7: Some Assembly Required.
 *
 * <p>Ask for a wire's signal, and let its gate ask for those of its inputs. Each signal is kept, so
 * no gate is worked out twice. To override a wire is to know its signal from the start.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  static final Parameter WIRE = Parameter.of("wire", "a", "the wire whose signal is wanted");
  private static final int MASK = 0xffff;
  private static final int DEEPEST = 2000;

  /** A gate with one input has it on both sides. */
  private record Gate(Line left, Line right, IntBinaryOperator operation) {}

  private record Circuit(Map<String, Gate> gates, Map<String, Integer> signals) {}

  @Override
  public List<Example> examples() {
    // a is 2b with its last bit set, cut to 16 bits: 13 from 6, and 27 from 13.
    return List.of(
        Example.of("b LSHIFT 1 -> c\n6 -> b\nNOT c -> d\nNOT d -> e\n1 OR e -> f\nf -> a\n")
            .part1(13)
            .part2(27));
  }

  @Override
  public Object part1(Input input) {
    return wanted(input, Map.of());
  }

  @Override
  public Object part2(Input input) {
    return wanted(input, Map.of("b", wanted(input, Map.of())));
  }

  private static int wanted(Input input, Map<String, Integer> overridden) {
    Circuit circuit = new Circuit(parse(input), new HashMap<>(overridden));
    Gate gate = circuit.gates().get(input.get(WIRE));
    if (gate == null) {
      throw new BadInputException("no gate drives the wire " + input.get(WIRE));
    }
    return overridden.getOrDefault(input.get(WIRE), output(circuit, gate, 0));
  }

  private static int output(Circuit circuit, Gate gate, int depth) {
    return MASK
        & gate.operation()
            .applyAsInt(
                signal(circuit, gate.left(), depth + 1), signal(circuit, gate.right(), depth + 1));
  }

  private static int signal(Circuit circuit, Line source, int depth) {
    if (isNumber(source)) {
      return source.toInt();
    }
    Integer signal = circuit.signals().get(source.text());
    if (signal == null) {
      Gate gate = circuit.gates().get(source.text());
      if (gate == null || depth > circuit.gates().size()) {
        throw source.error("the wire " + source + " never gets a signal");
      }
      if (depth > DEEPEST) {
        throw new DeclinedException("it follows chains of at most " + DEEPEST + " gates");
      }
      signal = output(circuit, gate, depth);
      circuit.signals().put(source.text(), signal);
    }
    return signal;
  }

  private static Map<String, Gate> parse(Input input) {
    Map<String, Gate> gates = new HashMap<>();
    for (Line line : input.trimmed().lines()) {
      List<Line> sides = line.fields("{} -> {}");
      if (gates.put(wire(sides.get(1)), gate(sides.get(0))) != null) {
        throw sides.get(1).error("this wire already has a source");
      }
    }
    return gates;
  }

  private static Gate gate(Line text) {
    if (text.startsWith("NOT ") || !text.contains(" ")) {
      Line only = source(text.startsWith("NOT ") ? text.slice(4) : text);
      return new Gate(only, only, text.startsWith("NOT ") ? (a, b) -> ~a : (a, b) -> a);
    }
    List<Line> words = text.fields("{} {} {}");
    Line left = source(words.get(0));
    IntBinaryOperator operation =
        switch (words.get(1).text()) {
          case "AND" -> (a, b) -> a & b;
          case "OR" -> (a, b) -> a | b;
          case "LSHIFT" -> (a, b) -> a << Math.min(b, 16);
          case "RSHIFT" -> (a, b) -> a >> Math.min(b, 16);
          default -> throw words.get(1).expected("AND, OR, LSHIFT or RSHIFT");
        };
    return new Gate(left, source(words.get(2)), operation);
  }

  private static Line source(Line word) {
    if (isNumber(word)) {
      word.toInt(0, MASK);
    } else {
      wire(word);
    }
    return word;
  }

  private static boolean isNumber(Line word) {
    return word.length() > 0 && Character.isDigit(word.charAt(0));
  }

  private static String wire(Line word) {
    return word.only("abcdefghijklmnopqrstuvwxyz");
  }
}
