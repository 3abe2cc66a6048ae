package aoc.year2019;

import static org.assertj.core.api.Assertions.assertThat;

import aoc.api.Input;
import aoc.api.Part;
import aoc.internal.kit.choices.Drawn;
import aoc.years.Days;
import aoc.years.Generators;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The generated Intcode programs also behave where the bundled solvers never take them. */
class GeneratedProgramsTest {
  @Test
  void theAssemblerEncodesLabelsAndModes() {
    String source =
        "again: lt [n+1] =7 @-2  // A comment; with a semicolon\n jnz 1 again; halt; n: data 5 end";
    assertThat(Drawn.fresh(choices -> new Assembler(choices).code(source).assemble(), 1, 1).value())
        .isEqualTo("20007,9,10,-2,1105,1,0,99,5,11,7");
  }

  @Test
  void theBoostProgramNamesARelativeInputThatGoesAstray() {
    String program = input(9).line().text().replaceFirst(",203,3,", ",3,3,");
    assertThat(Intcode.load(Input.of(program)).send(1).read()).isEqualTo(203);
  }

  @Test
  void thePicturesAreLetters() {
    assertThat(Days.outcome(new Day08().asSolver(), Part.TWO, input(8))).matches("[A-Z]{5}");
    assertThat(Days.outcome(new Day11().asSolver(), Part.TWO, input(11))).matches("[A-Z]{8}");
  }

  @Test
  void aScribbleCoversAboutAsManyPanelsAsARealOne() {
    for (int seed = 1; seed <= 10; seed++) {
      assertThat((int) new Day11().part1(Generators.input(2019, 11, seed, 1)))
          .isBetween(1000, 4000);
    }
  }

  @Test
  void aPaddleThatRunsAwayLosesTheBallAndTheScore() {
    Intcode game = Intcode.load(input(13));
    game.set(0, 2);
    while (game.run() == Intcode.State.WAITING) {
      game.send(-1);
    }
    long last = -1;
    while (game.hasOutput()) {
      last = game.read();
    }
    assertThat(last).isZero();
  }

  @Test
  void theVacuumRobotReportsNoDustUnlessItHasBeenEverywhere() {
    assertThat(vacuum("A,B", "L", "R", "L", "n")).contains("Main:\n", "^").doesNotContain("X");
    assertThat(vacuum("A", "1", "R", "L", "n")).doesNotContain("valid");
    assertThat(vacuum("A", "L,L,L,L", "R", "L", "y")).contains("<", "v", ">");
    assertThat(vacuum("A,D", "L", "R", "L", "n")).endsWith("not a valid routine.\n");
    assertThat(vacuum("A", "L,".repeat(10) + "L")).endsWith("not a valid routine.\n");
  }

  @Test
  void aSpringdroidThatJumpsIntoAHoleIsDrawn() {
    assertThat(answerTo(Intcode.load(input(21)), "NOT D J", "WALK"))
        .contains("\n...@.............\n.................\n.................\n#####.")
        .containsPattern("\n#####@[#.]{11}\n\n$");
  }

  @Test
  void springscriptKeepsItsLimits() {
    for (String script :
        List.of("NOT E J\nWALK", "NOT A B", "XOR A J", "NOT K J", "OR A J\n".repeat(16))) {
      assertThat(answerTo(Intcode.load(input(21)), script)).endsWith("not a valid script.\n");
    }
  }

  @Test
  void anotherSoundScriptFindsTheSameDamage() {
    Intcode droid = Intcode.load(input(21));
    droid.sendLine("NOT B J\nNOT C T\nOR T J\nAND D J\nAND H J\nNOT A T\nOR T J\nRUN").finish();
    droid.readText();
    assertThat(droid.read()).isEqualTo(new Day21().part2(input(21)));
  }

  private static String vacuum(String... lines) {
    Intcode robot = Intcode.load(input(17));
    robot.set(0, 2);
    return answerTo(robot, lines);
  }

  /** All that a program says until it halts, which must be text. */
  private static String answerTo(Intcode computer, String... lines) {
    computer.sendLine(String.join("\n", lines)).finish();
    String text = computer.readText();
    assertThat(computer.hasOutput()).isFalse();
    return text;
  }

  private static Input input(int day) {
    return Generators.input(2019, day, 1, 1);
  }
}
