package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Input;
import aoc.api.Line;
import aoc.years.Require;
import java.util.ArrayList;
import java.util.List;

/**
 * The Turing machine of day 25.
 *
 * @param rules at 2 × state + the value under the cursor
 */
record Blueprint(int start, int steps, List<Rule> rules) {
  private static final int MOST_STEPS = 50_000_000;
  private static final int LINES_PER_STATE = 9;

  /** The move is -1 for left and 1 for right. */
  record Rule(int write, int move, int next) {}

  Rule rule(int state, int value) {
    return rules.get(2 * state + value);
  }

  static Blueprint parse(Input input) {
    List<Line> lines =
        input.trimmed().lines().stream()
            .filter(line -> line.length() > 0)
            .map(line -> line.slice(line.length() - line.text().stripLeading().length()))
            .toList();
    if (lines.size() % LINES_PER_STATE != 2) {
      throw new BadInputException(
          "expected two opening lines, and nine for each state", input.lines().size(), 0);
    }
    Line start = field(lines.get(0), "Begin in state {}.");
    int steps =
        field(lines.get(1), "Perform a diagnostic checksum after {} steps.").toInt(0, MOST_STEPS);
    List<String> states = new ArrayList<>();
    for (int at = 2; at < lines.size(); at += LINES_PER_STATE) {
      Line name = field(lines.get(at), "In state {}:");
      if (states.contains(name.text())) {
        throw name.expected("a new state");
      }
      states.add(name.text());
    }
    List<Rule> rules = new ArrayList<>();
    for (int at = 2; at < lines.size(); at += LINES_PER_STATE) {
      for (int value = 0; value < 2; value++) {
        List<Line> rule = lines.subList(at + 1 + 4 * value, at + 5 + 4 * value);
        rule.get(0).fields("If the current value is " + value + ":");
        rules.add(
            new Rule(
                field(rule.get(1), "- Write the value {}.").toInt(0, 1),
                2
                        * Require.oneOf(
                            field(rule.get(2), "- Move one slot to the {}."),
                            List.of("left", "right"))
                    - 1,
                Require.oneOf(field(rule.get(3), "- Continue with state {}."), states)));
      }
    }
    return new Blueprint(Require.oneOf(start, states), steps, rules);
  }

  private static Line field(Line line, String template) {
    return line.fields(template).get(0);
  }
}
