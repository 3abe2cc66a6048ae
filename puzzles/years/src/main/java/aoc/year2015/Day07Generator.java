package aoc.year2015;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Names;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/**
 * A circuit, in no order, that scrambles the number on wire b in rounds and puts it on wire a.
 *
 * <p>Each round takes the exclusive or of the signal and a shifted copy. That keeps the signal from
 * fading to a constant, so that part 2 differs, and it doubles the paths through the circuit, so
 * that signals must be remembered. A gate reads only older wires, so there is no loop.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private static final int BITS = 16;

  /** The rounds, of six wires each, for which names of up to two letters are enough. */
  private static final int SHORT_NAMED_ROUNDS = 100;

  /** Keeps the circuit shallow enough to follow by recursion. */
  private static final int MOST_ROUNDS = 250;

  private final List<String> lines = new ArrayList<>();

  /** The wire that each round ends on, after the two that are given numbers. */
  private final List<String> signals = new ArrayList<>(List.of("c", "b"));

  @Override
  public String generate(Choices choices) {
    int rounds = Math.min(MOST_ROUNDS, choices.count(0, 56));
    Supplier<String> names =
        Names.unused(choices, Names.LOWER, 1, rounds <= SHORT_NAMED_ROUNDS ? 2 : 3, "a", "b", "c");
    lines.add(choices.between(0, (1 << BITS) - 1) + " -> b");
    lines.add("0 -> c");
    choices.list(rounds, () -> signals.add(round(choices, names)));
    lines.add(latest() + " -> a");
    return String.join("\n", choices.shuffled(lines));
  }

  private String round(Choices choices, Supplier<String> names) {
    String signal = latest();
    String source =
        wire(
            names,
            choices.pick(
                List.of(
                    "NOT " + signal,
                    "1 AND " + signal,
                    signal + " OR " + choices.pick(signals),
                    signal + " AND " + choices.pick(signals))));
    String shifted =
        wire(
            names,
            source + choices.pick(List.of(" RSHIFT ", " LSHIFT ")) + choices.between(1, BITS - 1));
    String either = wire(names, signal + " OR " + shifted);
    String both = wire(names, signal + " AND " + shifted);
    return wire(names, either + " AND " + wire(names, "NOT " + both));
  }

  private String latest() {
    return signals.get(signals.size() - 1);
  }

  /** Connects a gate to a new wire, and names that. */
  private String wire(Supplier<String> names, String gate) {
    String name = names.get();
    lines.add(gate + " -> " + name);
    return name;
  }
}
