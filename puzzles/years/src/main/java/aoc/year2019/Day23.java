package aoc.year2019;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import aoc.years.Budget;
import com.google.auto.service.AutoService;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Day 23: Category Six.
 *
 * <p>Techniques: Intcode, simulation, stacks and queues.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Do fifty computers need fifty threads?</i>
 *
 * <p>They do not, if each pauses when it asks for input. Give each its address, and then let them
 * take turns: hand over a waiting packet or -1, run until the next request, and put each three
 * outputs into the right queue. A packet's two values must arrive together, and need 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How can you be sure that nothing more is going to happen?</i>
 *
 * <p>Call the network idle only when all queues are empty and whole rounds of -1 have made no
 * computer send anything. The NAT then passes on the last packet that it got. Look for the repeat
 * among the packets that it sends, not among those that it receives.
 *
 * <h2>The code</h2>
 *
 * <p>The network counts as idle after two such rounds in a row.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  private static final int COMPUTERS = 50;
  private static final int NAT = 255;
  private static final int NO_PACKET = -1;
  private static final int QUIET_ROUNDS = 2;

  private record Packet(long x, long y) {}

  private static final class Network {
    private final List<Intcode> computers;
    private final List<ArrayDeque<Packet>> queues =
        Stream.generate(ArrayDeque<Packet>::new).limit(COMPUTERS).toList();
    private final Deque<Packet> sentToNat = new ArrayDeque<>();
    private final Budget budget =
        new Budget(50_000, "the network never gives the packet that is asked for");

    Network(Input input) {
      Intcode program = Intcode.load(input);
      computers =
          IntStream.range(0, COMPUTERS).mapToObj(address -> program.copy().send(address)).toList();
    }

    /** Gives every computer a turn, and returns whether any packet was sent or received. */
    boolean round() {
      budget.spend(1);
      boolean active = false;
      for (int address = 0; address < COMPUTERS; address++) {
        Intcode computer = computers.get(address);
        Packet packet = queues.get(address).poll();
        if (packet == null) {
          computer.send(NO_PACKET);
        } else {
          computer.send(packet.x()).send(packet.y());
          active = true;
        }
        while (computer.hasOutput()) {
          route(computer.read(), new Packet(computer.read(), computer.read()));
          active = true;
        }
      }
      return active;
    }

    void route(long address, Packet packet) {
      if (address != NAT && (address < 0 || address >= COMPUTERS)) {
        throw new BadInputException("a packet is sent to the unknown address " + address);
      }
      budget.spend(1);
      (address == NAT ? sentToNat : queues.get((int) address)).add(packet);
    }
  }

  @Override
  public List<Example> examples() {
    // Computer 0 sends 7, or what it gets, to computer 1. That adds one, up to 10, and tells the
    // NAT.
    return List.of(
        Example.of(
                "3,47,1005,47,11,104,1,104,5,104,7,3,48,1008,48,-1,49,1005,49,11,3,50,1005,"
                    + "47,30,104,1,1106,0,40,1007,50,10,49,1,50,49,50,104,255,4,48,4,50,1106,0,11,"
                    + "0,0,0,0\n")
            .part1(8)
            .part2(10));
  }

  @Override
  public Object part1(Input input) {
    Network network = new Network(input);
    while (network.sentToNat.isEmpty()) {
      network.round();
    }
    return network.sentToNat.getFirst().y();
  }

  @Override
  public Object part2(Input input) {
    Network network = new Network(input);
    Packet delivered = null;
    while (true) {
      int quiet = 0;
      while (quiet < QUIET_ROUNDS || network.sentToNat.isEmpty()) {
        quiet = network.round() ? 0 : quiet + 1;
      }
      Packet latest = network.sentToNat.getLast();
      if (delivered != null && delivered.y() == latest.y()) {
        return latest.y();
      }
      network.route(0, latest);
      delivered = latest;
    }
  }
}
