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
 * <p>Techniques: Intcode, Boolean logic.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Where does a jump land? Is it better to jump early or late?</i>
 *
 * <p>It lands on D, four tiles on. Jump as soon as there is a hole at A, B or C and ground at D.
 * Waiting for the edge can be too late:
 *
 * <pre>
 * ####.##.###
 *  1ABCD          from 1, the hole is at C and D is ground: jump
 *    2ABCD        from 2, at the edge, the jump ends in a hole
 * </pre>
 *
 * <p>The rule is: not (A and B and C), and D. That form, by De Morgan's law, needs only one
 * register. J starts as false, so an OR copies a sensor into it; AND brings in the next, and NOT
 * from J to J turns it over. Send each line as character codes, with a newline. If the droid falls,
 * print the output as text to see the hull that beat it. Otherwise the last output is too large for
 * a character, and is the damage.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>A jump may land safely, and still be fatal. What must be true just after it?</i>
 *
 * <p>The droid must be able to go on from D: by a step to E, or by a second jump at once, to H.
 *
 * <pre>
 * ####.#.##.####
 *  1ABCDEFGH        D is ground, but E and H are holes: wait
 *    2ABCDEFGH      D and E are ground: jump
 * </pre>
 *
 * <p>So jump if there is a hole at A, B or C, and ground at D, and ground at E or H. Build the last
 * condition in T, and AND it into J. The other sensors are not needed for the hulls of real inputs.
 * Remember the new last command.
 *
 * <h2>The code</h2>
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
