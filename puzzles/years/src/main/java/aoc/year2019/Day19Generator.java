package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.stream.IntStream;

/**
 * A program that answers for one drone, and halts. The beam is a wedge between two straight lines
 * from the emitter. At real size it is so narrow that some of the first rows are empty, and it may
 * lie on either side of the diagonal.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final String DRONE =
      """
             base end; in @1; in @2
             lt @1 0 [outside]; jnz [outside] report
             lt @2 0 [outside]; jnz [outside] report
             mul @1 UNIT [x]; copy @2 [y]
             mul [y] LEFT @2; call check [x] @2
             mul [y] RIGHT @1; call check @1 [x]
    report:  eq [outside] 0 @1; out @1; halt

    // Notes that the drone is outside, unless $1 is at least $2.
    check:   lt $1 $2 $3; jz $3 inside; copy 1 [outside]
    inside:  return
             vars x y outside
    """;

  /** The edges move by so many millionths of a column in each row. */
  private static final int UNIT = 1_000_000;

  private static final int SHIP = 100;

  /** As in real inputs, no row or column is empty from here on. */
  private static final int FIRST_UNBROKEN = 10;

  /** Keeps both coordinates of the ship below 10,000. */
  private static final int FURTHEST = 5000;

  @Override
  public String generate(Choices choices) {
    long left = choices.between(UNIT / 2, 3 * UNIT / 2);
    // The ship first fits at about this row.
    int row = Math.min(FURTHEST, choices.count(200, choices.between(700, 1800)));
    long right = left + SHIP * (UNIT + left) / row;
    choices.assume(
        IntStream.range(FIRST_UNBROKEN, SHIP).allMatch(line -> crosses(left, right, line)));
    return new Assembler(choices)
        .define("UNIT", UNIT)
        .define("LEFT", left)
        .define("RIGHT", right)
        .code(DRONE)
        .assemble();
  }

  /** Whether the beam has a point in the row with this number, and one in the column. */
  private static boolean crosses(long left, long right, long line) {
    return right * line / UNIT * UNIT >= left * line && UNIT * line / left * right >= UNIT * line;
  }
}
