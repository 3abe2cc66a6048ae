package aoc.year2015;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import aoc.years.Require;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntBinaryOperator;

/**
 * Day 7: Some Assembly Required.
 *
 * <p>Techniques: recursion, dynamic programming, bit tricks.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>The gates come in no useful order. What if you start from the wire that you want?</i>
 *
 * <p>Ask for that wire's signal, and let its gate ask for the signals of its inputs. Write down
 * each signal once it is known, which is called memoisation. Here we ask for p:
 *
 * <pre>{@code
 * q AND r -> p       p asks q
 * s RSHIFT 1 -> q      q asks s
 * NOT s -> r             s is 12
 * 12 -> s              q is 6
 *                    p asks r
 *                      r asks s, which is known already
 *                      r is 65523
 *                    p is 2
 * }</pre>
 *
 * <p>Without the notes, a wire that feeds two gates is worked out twice. That doubles the work at
 * every such fork, and a real circuit would never finish.
 *
 * <p>There are three traps. Any input of a gate may be a number instead of a wire. A wire may be
 * fed straight from another wire, with no gate. And NOT and LSHIFT overflow 16 bits, so keep only
 * {@code result & 0xffff}.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which of the signals that you wrote down are still true?</i>
 *
 * <p>Trust none of them. Start again with notes that hold a single signal: the first answer, on
 * wire b. A wire that is in the notes never asks its gate, so the circuit itself needs no change.
 */
@AutoService(Day.class)
public final class Day07 extends Day {
  static final Parameter WIRE = Parameter.of("wire", "a", "the wire whose signal is wanted");
  private static final int MASK = 0xffff;
  private static final int DEEPEST = 2000;

  /** A gate with one input has it on both sides. */
  private record Gate(Line left, Line right, IntBinaryOperator operation) {}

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
    return new Circuit(parse(input), Map.of()).signal(input.get(WIRE));
  }

  @Override
  public Object part2(Input input) {
    Map<String, Gate> gates = parse(input);
    int first = new Circuit(gates, Map.of()).signal(input.get(WIRE));
    return new Circuit(gates, Map.of("b", first)).signal(input.get(WIRE));
  }

  /** The gate that drives each wire, and the signals that are known so far. */
  private static final class Circuit {
    private final Map<String, Gate> gates;
    private final Map<String, Integer> known;

    /** How many gates are waiting for a signal. */
    private int waiting;

    Circuit(Map<String, Gate> gates, Map<String, Integer> overridden) {
      this.gates = gates;
      this.known = new HashMap<>(overridden);
    }

    int signal(String wire) {
      Integer signal = known.get(wire);
      if (signal == null) {
        Gate gate = gate(wire);
        waiting++;
        signal = MASK & gate.operation().applyAsInt(read(gate.left()), read(gate.right()));
        waiting--;
        known.put(wire, signal);
      }
      return signal;
    }

    private int read(Line source) {
      return isNumber(source) ? source.toInt() : signal(driven(source));
    }

    private Gate gate(String wire) {
      Gate gate = gates.get(wire);
      if (gate == null) {
        throw new BadInputException("no gate drives the wire " + wire);
      }
      return gate;
    }

    /** A wire that can be asked. If more gates wait than there are, some wait in a circle. */
    private String driven(Line wire) {
      if (!known.containsKey(wire.text())) {
        if (!gates.containsKey(wire.text()) || waiting > gates.size()) {
          throw wire.error("the wire " + wire + " never gets a signal");
        }
        if (waiting > DEEPEST) {
          throw new DeclinedException("it follows chains of at most " + DEEPEST + " gates");
        }
      }
      return wire.text();
    }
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
    if (text.startsWith("NOT ")) {
      Line only = source(text.slice("NOT ".length()));
      return new Gate(only, only, (a, b) -> ~a);
    }
    if (!text.contains(" ")) {
      return new Gate(source(text), text, (a, b) -> a);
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
    return word.only(Require.LETTERS);
  }
}
