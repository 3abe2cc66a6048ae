package aoc.year2023;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.years.Budget;
import aoc.years.Require;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Queue;

/** The modules of day 20, with what they remember, and the button. */
final class Circuit {
  private static final char FLIP_FLOP = '%';
  private static final char CONJUNCTION = '&';
  private static final char BROADCASTER = 'b';
  private static final char UNTYPED = ' ';

  /** A module. Two are equal only if they are the same. */
  static final class Node {
    private final List<Cable> cables = new ArrayList<>();
    private final List<Node> inputs = new ArrayList<>();
    private char type = UNTYPED;

    /** Whether the last pulse that it sent was high. */
    private boolean on;

    /** How many of the cables that lead here last carried a high pulse. */
    private int highInputs;

    private long lowsReceived;

    boolean isFlipFlop() {
      return type == FLIP_FLOP;
    }

    boolean isConjunction() {
      return type == CONJUNCTION;
    }

    boolean isConjunctionTo(Node only) {
      return isConjunction() && outputs().equals(List.of(only));
    }

    List<Node> inputs() {
      return inputs;
    }

    List<Node> outputs() {
      return cables.stream().map(cable -> cable.to).toList();
    }
  }

  private static final class Cable {
    private final Node to;
    private boolean lastWasHigh;

    Cable(Node to) {
      this.to = to;
    }
  }

  private record Pulse(Cable cable, boolean high) {}

  private final Map<String, Node> nodes = new HashMap<>();
  private final Queue<Pulse> pulses = new ArrayDeque<>();
  private final Cable button;
  private long lows;
  private long highs;

  Circuit(Input input) {
    input.trimmed().lines().forEach(this::addModule);
    button = new Cable(named("broadcaster"));
  }

  Node named(String name) {
    Node node = nodes.get(name);
    if (node == null) {
      throw new BadInputException("expected a module named " + name);
    }
    return node;
  }

  /** The low pulses sent so far, times the high ones. */
  long pulseProduct() {
    return lows * highs;
  }

  /**
   * Presses the button until a module gets a low pulse; empty if that takes more than so many
   * pulses.
   */
  OptionalLong pressesUntilLow(Node target, long mostPulses) {
    for (long presses = 1; lows + highs < mostPulses; presses++) {
      press();
      if (target.lowsReceived > 0) {
        return OptionalLong.of(presses);
      }
    }
    return OptionalLong.empty();
  }

  void press() {
    Budget budget = new Budget(100_000, "the pulses of one press do not die down");
    pulses.add(new Pulse(button, /* high= */ false));
    while (!pulses.isEmpty()) {
      budget.spend(1);
      deliver(pulses.remove());
    }
  }

  private void deliver(Pulse pulse) {
    Cable cable = pulse.cable();
    Node node = cable.to;
    if (pulse.high()) {
      highs++;
    } else {
      lows++;
      node.lowsReceived++;
    }
    if (node.isFlipFlop()) {
      if (pulse.high()) {
        return;
      }
      node.on = !node.on;
    } else if (node.isConjunction()) {
      node.highInputs += Boolean.compare(pulse.high(), cable.lastWasHigh);
      cable.lastWasHigh = pulse.high();
      node.on = node.highInputs < node.inputs.size();
    } else {
      node.on = pulse.high();
    }
    for (Cable next : node.cables) {
      pulses.add(new Pulse(next, node.on));
    }
  }

  private void addModule(Line line) {
    List<Line> fields = line.fields("{} -> {}");
    Line head = fields.get(0);
    boolean broadcasts = head.text().equals("broadcaster");
    char type = broadcasts ? BROADCASTER : head.slice(0, 1).only("%&").charAt(0);
    Node node = declare(head.slice(broadcasts ? 0 : 1));
    if (node.type != UNTYPED) {
      throw line.error("this module is listed twice");
    }
    node.type = type;
    for (Line name : fields.get(1).split(", ")) {
      Node to = declare(name);
      if (to.inputs.contains(node)) {
        throw name.error("this destination is listed twice");
      }
      node.cables.add(new Cable(to));
      to.inputs.add(node);
    }
  }

  private Node declare(Line name) {
    return nodes.computeIfAbsent(name.only(Require.LETTERS), unused -> new Node());
  }
}
