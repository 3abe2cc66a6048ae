package aoc.year2019;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/** Day 2 by running the program for every noun and verb. */
@AutoService(Day.class)
public final class Day02Plain extends Day {
  static final Parameter NOUN = Day02.NOUN;
  static final Parameter VERB = Day02.VERB;
  static final Parameter OUTPUT = Day02.OUTPUT;

  @Override
  public Object part1(Input input) {
    return Day02.output(Intcode.load(input), input.getInt(NOUN), input.getInt(VERB));
  }

  @Override
  public Object part2(Input input) {
    return tryAll(Intcode.load(input), input.getInt(OUTPUT));
  }

  static int tryAll(Intcode program, int wanted) {
    List<Integer> pairs = new ArrayList<>();
    for (int noun = 0; noun < Day02.VALUES; noun++) {
      for (int verb = 0; verb < Day02.VALUES; verb++) {
        if (Day02.output(program.copy(), noun, verb) == wanted) {
          pairs.add(Day02.VALUES * noun + verb);
        }
      }
    }
    return Day02.only(pairs, wanted);
  }
}
