package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import com.google.auto.service.AutoService;
import java.util.Collections;
import java.util.List;

/**
 * An amplifier's program, which jumps to a routine for its phase. Phases 0 to 4 change one signal
 * by a few sums and products. Phases 5 to 9 change ten signals by one step each. Products are few
 * enough for every signal to fit 32 bits.
 */
@AutoService(Generator.class)
public final class Day07Generator implements Generator {
  private static final int ROUNDS = 10;
  private static final int MOST_DOUBLINGS = 5;
  private static final String DOUBLE = "mul [signal] 2";

  @Override
  public String generate(Choices choices) {
    Assembler program =
        new Assembler(choices)
            .code(
                """
    in [phase]; add [phase] routines [leap+2]
    leap: jump [0]
    vars phase signal
    routines: data p0 p1 p2 p3 p4 p5 p6 p7 p8 p9
    """);
    for (int phase = 0; phase < 5; phase++) {
      program.code("p%s: in [signal]", phase);
      List<String> steps = choices.shuffled(List.of("add", "add", "mul", "mul"));
      for (String step : steps.subList(0, Math.min(4, choices.count(1, choices.between(2, 4))))) {
        program.code("%s [signal] %s [signal]", step, choices.between(2, 5));
      }
      program.code("out [signal]; halt");
    }
    int rounds = Math.min(ROUNDS, choices.count(2, ROUNDS));
    for (int phase = 5; phase < 10; phase++) {
      program.code("p%s:", phase);
      choices
          .until(
              () ->
                  choices.list(
                      rounds,
                      () -> choices.chance(0.4) ? DOUBLE : "add [signal] " + choices.between(1, 2)),
              steps -> Collections.frequency(steps, DOUBLE) <= MOST_DOUBLINGS)
          .forEach(step -> program.code("in [signal]; %s [signal]; out [signal]", step));
      program.code("halt");
    }
    return program.assemble();
  }
}
