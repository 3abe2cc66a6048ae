package aoc.year2017;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.List;
import java.util.OptionalLong;
import java.util.Queue;

/**
 * Day 18: Duet.
 *
 * <p>Techniques: interpreters, stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Which operands can be plain numbers, and how large do values get?</i>
 *
 * <p>Any operand that is only read may be a number or a register, the first of a jump included. The
 * jump is taken for a value above zero, not for any that differs from zero. Keep 64-bit registers
 * and the last sound, and stop at the first recovery that takes effect.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Does it matter which of the two programs runs faster?</i>
 *
 * <p>It cannot change what they send, so you need no threads. Give each program its own registers,
 * position and queue. Run one until it wants a value and its queue is empty, leaving it on that
 * instruction, and then run the other. Stop when neither can move. A receive no longer depends on
 * its register's value.
 *
 * <h2>The code</h2>
 *
 * <p>The programs are interpreted by a {@link Tablet} each, within a bound.
 */
@AutoService(Day.class)
public final class Day18 extends Day {
  private static final List<String> OPERATIONS =
      List.of("snd", "set", "add", "mul", "mod", "rcv", "jgz");
  private static final int LONGEST_QUEUE = 1_000_000;

  @Override
  public List<Example> examples() {
    // Part 1 plays 6 and then 5. In part 2 each program sends both, takes both, and sends once
    // more.
    return List.of(
        Example.of("set a 2\nmul a 3\nsnd a\nadd a -1\nsnd a\nrcv a\nrcv b\nsnd b\n")
            .part1(5)
            .part2(3));
  }

  @Override
  public Object part1(Input input) {
    Tablet tablet = new Tablet(Tablet.parse(input, OPERATIONS));
    OptionalLong sound = OptionalLong.empty();
    for (; tablet.isRunning(); tablet.step()) {
      Tablet.Instruction next = tablet.next();
      if (next.operation() == Tablet.Operation.SND) {
        sound = OptionalLong.of(tablet.get(next.x()));
      } else if (next.operation() == Tablet.Operation.RCV && tablet.get(next.x()) != 0) {
        return sound.orElseThrow(() -> next.source().error("no sound has been played yet"));
      }
    }
    throw new BadInputException("the program ends without recovering a sound");
  }

  @Override
  public Object part2(Input input) {
    List<Tablet.Instruction> program = Tablet.parse(input, OPERATIONS);
    Tablet zero = new Tablet(program);
    Tablet one = new Tablet(program);
    one.set('p', 1);
    Queue<Long> toZero = new ArrayDeque<>();
    Queue<Long> toOne = new ArrayDeque<>();
    int sentByOne = 0;
    int sent;
    do {
      runUntilWaiting(zero, toZero, toOne);
      sent = runUntilWaiting(one, toOne, toZero);
      sentByOne += sent;
    } while (sent > 0);
    return sentByOne;
  }

  /** Returns the number of values sent. */
  private static int runUntilWaiting(Tablet tablet, Queue<Long> inbox, Queue<Long> outbox) {
    int sent = 0;
    for (; tablet.isRunning(); tablet.step()) {
      Tablet.Instruction next = tablet.next();
      if (next.operation() == Tablet.Operation.SND) {
        if (outbox.size() == LONGEST_QUEUE) {
          throw next.source().error("too many values wait to be received");
        }
        outbox.add(tablet.get(next.x()));
        sent++;
      } else if (next.operation() == Tablet.Operation.RCV) {
        if (inbox.isEmpty()) {
          break;
        }
        tablet.set(next.x(), inbox.remove());
      }
    }
    return sent;
  }
}
