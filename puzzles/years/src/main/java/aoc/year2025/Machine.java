package aoc.year2025;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.DeclinedException;
import java.util.List;

/** A machine of day 10. Sets of lights and of counters are bit masks: the button (0,2) is 5. */
record Machine(Line line, int lights, int[] buttons, int[] joltages) {
  private static final int MOST_LIGHTS = 16;
  private static final int MOST_BUTTONS = 20;

  /** What one press of a button adds to a counter: 1 or 0. */
  int effect(int button, int counter) {
    return (buttons[button] >> counter) & 1;
  }

  BadInputException impossible() {
    return line.error("no presses configure this machine");
  }

  static List<Machine> parseAll(Input input) {
    return input.trimmed().lines().stream().map(Machine::parse).toList();
  }

  private static Machine parse(Line line) {
    List<Line> fields = line.fields("[{}] {} {{}}");
    String diagram = fields.get(0).only(".#");
    List<Line> schematics = fields.get(1).split(" ");
    if (diagram.length() > MOST_LIGHTS || schematics.size() > MOST_BUTTONS) {
      throw new DeclinedException(
          "it takes machines of at most "
              + MOST_LIGHTS
              + " lights and "
              + MOST_BUTTONS
              + " buttons");
    }
    int lights = 0;
    for (int i = 0; i < diagram.length(); i++) {
      lights |= (diagram.charAt(i) == '#' ? 1 : 0) << i;
    }
    int[] buttons = new int[schematics.size()];
    for (int i = 0; i < buttons.length; i++) {
      for (Line light : schematics.get(i).fields("({})").get(0).split(",")) {
        buttons[i] |= 1 << light.toInt(0, diagram.length() - 1);
      }
    }
    int[] joltages =
        fields.get(2).split(",").stream().mapToInt(each -> each.toInt(0, 1_000_000)).toArray();
    if (joltages.length != diagram.length()) {
      throw fields.get(2).expected(diagram.length() + " joltages");
    }
    return new Machine(line, lights, buttons, joltages);
  }
}
