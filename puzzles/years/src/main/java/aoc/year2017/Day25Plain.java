package aoc.year2017;

import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;

/** Day 25, one step at a time. */
@AutoService(Day.class)
public final class Day25Plain extends Day {

  @Override
  public Object part1(Input input) {
    Blueprint blueprint = Blueprint.parse(input);
    byte[] tape = new byte[2 * blueprint.steps() + 1];
    int cursor = blueprint.steps();
    int state = blueprint.start();
    int ones = 0;
    for (int step = 0; step < blueprint.steps(); step++) {
      Blueprint.Rule rule = blueprint.rule(state, tape[cursor]);
      ones += rule.write() - tape[cursor];
      tape[cursor] = (byte) rule.write();
      cursor += rule.move();
      state = rule.next();
    }
    return ones;
  }
}
