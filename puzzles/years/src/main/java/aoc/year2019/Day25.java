package aoc.year2019;

import static java.util.stream.Collectors.joining;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;

/**
 * Day 25: Cryostasis.
 *
 * <p>Techniques: Intcode, brute force.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Have you tried playing it by hand, with paper for a map?</i>
 *
 * <p>Connect the program to your keyboard, and note the items that end or hang the game. Carry all
 * the others to the room before the floor that weighs you. Real inputs have eight safe items, so a
 * loop can try all 256 choices of them, dropping and taking until the floor lets you pass.
 *
 * <h2>The code</h2>
 *
 * <p>{@link Adventure} plays the game by itself. An {@link Intcode} computer can be copied, so
 * whatever might be fatal is tried on a copy first.
 */
@AutoService(Day.class)
public final class Day25 extends Day {

  /**
   * Many times what a command takes. A droid that is still busy after so many instructions hangs.
   */
  private static final int PATIENCE = 300_000;

  private record IntcodeDroid(Intcode computer) implements Droid {
    @Override
    public Droid.Reply obey(String command) {
      computer.sendLine(command);
      return listen();
    }

    @Override
    public Droid copy() {
      return new IntcodeDroid(computer.copy());
    }

    Droid.Reply listen() {
      Intcode.State outcome = computer.run(PATIENCE);
      return new Droid.Reply(computer.readText(), outcome);
    }
  }

  @Override
  public List<Example> examples() {
    // One room, whose sensor lets the droid pass with the bell. The program prints the text after
    // it.
    String code =
        "1101,40,0,68,1001,68,74,10,101,0,0,69,1006,69,24,4,69,1001,68,1,68,1106,0,"
            + "4,1005,70,67,3,71,3,69,1008,69,10,69,1006,69,29,1101,98,0,68,1008,71,110,"
            + "72,1005,72,56,1008,71,116,73,1106,0,4,1001,73,0,70,1002,73,108,68,1106,0,4,"
            + "99,0,0,0,0,0,0";
    String text =
        "== Floor ==\nAlert! Others are heavier.\n\n"
            + "== Hold ==\n\nDoors here lead:\n- north\n\nItems here:\n- bell\n\nCommand?\n\0"
            + "Type 2512 to get in.\n";
    return List.of(
        Example.of(code + text.chars().mapToObj(c -> "," + c).collect(joining())).part1(2512));
  }

  @Override
  public Object part1(Input input) {
    IntcodeDroid droid = new IntcodeDroid(Intcode.load(input));
    return Adventure.password(droid, droid.listen());
  }
}
