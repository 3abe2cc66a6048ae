package aoc.year2019;

import aoc.toolkit.CharGrid;
import aoc.toolkit.Choices;
import aoc.toolkit.Direction;
import aoc.toolkit.Generator;
import aoc.toolkit.Point;
import aoc.years.invent.Lettering;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A robot's brain. From a black panel it scribbles: it flips colours, and turns by comparing what
 * it sees with what it saw some steps ago. That is simulated, and must stay near the start. From a
 * white panel it zigzags over three bands of two rows and paints eight letters, for which the
 * colours and turns are packed into numbers beyond 32 bits.
 */
@AutoService(Generator.class)
public final class Day11Generator implements Generator {
  private static final String LETTERING =
      """
             in [colour]; jz [colour] scribble
             base packed; jump bit
    look:    in [colour]
    bit:     mul @0 2 @0; lt FULL+-1 @0 [t]; out [t]  // Shifts out the highest bit.
             mul [t] MINUS_FULL [t]; add @0 [t] @0
             eq [half] 0 [half]; jnz [half] bit       // A step has two bits.
             add [steps] 1 [steps]; lt [steps] STEPS_A_WORD [t]; jnz [t] look
             copy 0 [steps]; base 1; lt @0 0 [t]; jz [t] look
             halt
             vars colour t half steps
    """;

  private static final String ZIGZAG =
      "RDRU".repeat(20) + "RDRD" + "LDLU".repeat(20) + "LDLD" + "RDRU".repeat(21);
  private static final int STEPS_A_WORD = 18;

  /** The scribbling repeats a round of so many steps. */
  private static final int ROUND = 10;

  /** How far the robot may get from the start, across or down. */
  private static final int REACH = 70;

  /** One step of a round: whether it flips the colour, and with which step's colour it compares. */
  private record Habit(boolean flips, int partner) {}

  @Override
  public String generate(Choices choices) {
    long full = 1L << (2 * STEPS_A_WORD);
    int rounds = Math.min(1100, choices.count(1, choices.between(900, 1100)));
    List<Habit> habits =
        choices.until(
            () ->
                choices.list(
                    ROUND, () -> new Habit(!choices.chance(0.1), choices.between(0, ROUND - 1))),
            each -> staysNear(each, rounds));
    Assembler program =
        new Assembler(choices)
            .define("FULL", full)
            .define("MINUS_FULL", -full)
            .define("STEPS_A_WORD", STEPS_A_WORD)
            .code(LETTERING)
            .data("packed", pack(Lettering.SMALL.word(choices, 8)))
            .code("data -1");
    for (int step = 0; step < ROUND; step++) {
      // The very first look has been taken already.
      program.code(step == 0 ? "round: in [colour]; scribble:" : "in [colour]");
      program.code("eq [colour] %s [t]; out [t]", habits.get(step).flips() ? 0 : 1);
      program.code("eq [colour] [seen+%s] [t]; out [t]", habits.get(step).partner());
      program.code("copy [colour] [seen+%s]", step);
    }
    return program
        .code("add [rounds] -1 [rounds]; jnz [rounds] round; halt; rounds: data %s", rounds)
        .data("seen", Collections.nCopies(ROUND, 0))
        .assemble();
  }

  private static List<Long> pack(List<Point> letters) {
    List<Long> words = new ArrayList<>();
    Point at = Point.ORIGIN;
    Direction heading = Direction.UP;
    long word = 0;
    for (int step = 0; step < ZIGZAG.length(); step++) {
      Direction next = Direction.of(ZIGZAG.charAt(step));
      // The letters begin one panel to the right of the start.
      word = 2 * word + (letters.contains(at.step(Direction.LEFT)) ? 1 : 0);
      word = 2 * word + (next == heading.turnRight() ? 1 : 0);
      if ((step + 1) % STEPS_A_WORD == 0) {
        words.add(word);
        word = 0;
      }
      heading = next;
      at = at.step(next);
    }
    return words;
  }

  private static boolean staysNear(List<Habit> habits, int rounds) {
    CharGrid hull = new CharGrid(2 * REACH + 1, 2 * REACH + 1, '.');
    boolean[] seen = new boolean[ROUND];
    Point at = new Point(REACH, REACH);
    Direction heading = Direction.UP;
    for (int step = 0; step < rounds * ROUND && hull.contains(at); step++) {
      Habit habit = habits.get(step % ROUND);
      boolean white = hull.get(at) == '#';
      hull.set(at, white == habit.flips() ? '.' : '#');
      heading = white == seen[habit.partner()] ? heading.turnRight() : heading.turnLeft();
      seen[step % ROUND] = white;
      at = at.step(heading);
    }
    return hull.contains(at);
  }
}
