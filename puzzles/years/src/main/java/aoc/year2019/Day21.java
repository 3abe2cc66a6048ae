package aoc.year2019;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 21: Springdroid Adventure.
 *
 * <p>A jump lands on D, four tiles on. The droid jumps as soon as there is a hole before D and
 * ground at D. When running it also makes sure that it can go on from there, by a step to E or a
 * jump to H.
 *
 * <p>Hulls can be imagined that beat these rules. The program itself tells whether the droid got
 * across, and the day declines if it fell.
 */
@AutoService(Day.class)
public final class Day21 extends Day {

  /** J = not (A and B and C), and D. */
  private static final List<String> JUMP_EARLY =
      List.of("OR A J", "AND B J", "AND C J", "NOT J J", "AND D J");

  /** J = J and (E or H). */
  private static final List<String> LOOK_AHEAD = List.of("OR E T", "OR H T", "AND T J");

  @Override
  public List<Example> examples() {
    // It takes any script, and reports 100 times the code of the K in WALK or the U in RUN.
    return List.of(
        Example.of(
                "3,33,1008,33,75,34,1008,33,85,35,1,34,35,36,1006,36,0,3,36,1008,36,10,36,"
                    + "1006,36,17,1002,33,100,33,4,33,99,0,0,0,0\n")
            .part1(7500)
            .part2(8500));
  }

  @Override
  public Object part1(Input input) {
    Intcode droid = Intcode.load(input);
    JUMP_EARLY.forEach(droid::sendLine);
    return damage(droid.sendLine("WALK"));
  }

  @Override
  public Object part2(Input input) {
    Intcode droid = Intcode.load(input);
    JUMP_EARLY.forEach(droid::sendLine);
    LOOK_AHEAD.forEach(droid::sendLine);
    return damage(droid.sendLine("RUN"));
  }

  private static long damage(Intcode droid) {
    droid.finish();
    boolean drewAFall = droid.readText().contains("@");
    if (drewAFall && !droid.hasOutput()) {
      throw new DeclinedException(
          "the droid does not get across this hull with the usual rules for jumping");
    }
    return droid.read();
  }
}
