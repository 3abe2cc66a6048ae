package aoc.year2019;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Graphs;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;

/**
 * A program for fifty computers, whose packets flow one way from computer 0 to a last one. Each
 * waits for a packet from all its senders, adds up Y minus X, and sends the sum on as a Y. So the
 * order in which the computers run does not matter.
 *
 * <p>Computer 0 scales its number up beyond 32 bits, and the last one divides it down again, a
 * little too far. So each round brings the number nearer to a planted one, until it stays the same.
 * The last computer sends a decoy just before the true packet, which a NAT must forget.
 */
@AutoService(Generator.class)
public final class Day23Generator implements Generator {
  /** A computer's record holds how many packets it awaits, its links, and the address -1. */
  private static final String NIC =
      """
             in [address]; load records [address] [record]; base [record]
    listen:  in [x]; eq [x] -1 [t]; jz [t] receive
             jnz [address] listen; jnz [begun] listen
             copy FIRST [sum]; jump scale
    receive: in [y]; jnz [address] count
             eq [x] NAT_X [t]; jz [t] listen  // Computer 0 heeds only what the last one sent.
    count:   mul [x] -1 [x]; add [sum] [x] [sum]; add [sum] [y] [sum]
             add [heard] 1 [heard]; lt [heard] @0 [t]; jnz [t] listen
             eq [address] LAST [t]; jnz [t] divide; jnz [address] send
    scale:   mul [sum] SCALE [sum]; copy 1 [begun]
    send:    lt @1 0 [t]; jnz [t] sent
             out @1; out @2; out [sum]
             base 2; add [moved] -2 [moved]; jump send
    sent:    base [moved]; copy 0 [moved]; copy 0 [sum]; copy 0 [heard]; jump listen

    // Long division, a bit at a time. The numbers in the table are negative.
    divide:  add [sum] BIAS [sum]; copy 0 [y]; copy QUOTIENT_BITS [i]
    bit:     add [i] -1 [i]; mul [y] 2 [y]
             load multiples [i] [x]; add [sum] [x] [x]; lt [x] 0 [t]; jnz [t] zero
             copy [x] [sum]; add [y] 1 [y]
    zero:    jnz [i] bit
             add [y] NAT_X [y]; add [y] DECOY [t]
             out 255; out NAT_X; out [t]
             out 255; out NAT_X; out [y]; jump sent

             vars address record begun heard moved sum x y i t
    """;

  private static final int COMPUTERS = 50;
  private static final int QUOTIENT_BITS = 15;

  /** Bounds the ways from computer 0 to another, so that every number stays below 2^53. */
  private static final int MOST_WAYS = 1000;

  /** If computer 0 sends n, this one sends {@code ways * n - loss}. */
  private static final class Computer {
    private final int address;

    /** An address and an X for each packet that it sends. */
    private final List<Integer> links = new ArrayList<>();

    private int senders;
    private long ways;
    private long loss;

    Computer(int address) {
      this.address = address;
    }

    void listenTo(Computer sender, int x) {
      sender.links.addAll(List.of(address, x));
      senders++;
      ways += sender.ways;
      loss += sender.loss + x;
    }
  }

  @Override
  public String generate(Choices choices) {
    List<Computer> computers = Graphs.nodes(COMPUTERS).stream().map(Computer::new).toList();
    Computer last = link(choices, computers);
    long scale = choices.between(200_000, 400_000);
    long gain = last.ways * scale;
    // A round leaves this many hundredths of the distance to the goal.
    long divisor = gain * 100 / choices.between(55, 80);
    int goal = choices.between(10_000, 17_000);
    Assembler program =
        new Assembler(choices)
            .define("LAST", last.address)
            .define("SCALE", scale)
            .define("FIRST", choices.between(20_000, 25_000))
            .define("BIAS", last.loss + (divisor - gain) * goal)
            .define("QUOTIENT_BITS", QUOTIENT_BITS)
            .define("NAT_X", choices.between(1, 999))
            .define("DECOY", choices.between(1, 999))
            .code(NIC)
            .data(
                "multiples",
                Graphs.nodes(QUOTIENT_BITS).stream().map(bit -> -(divisor << bit)).toList())
            .data("records", computers.stream().map(each -> "record" + each.address).toList());
    for (Computer each : computers) {
      program.code(
          "record%s: data %s %s -1", each.address, each.senders, Layouts.joined(" ", each.links));
    }
    return program.assemble();
  }

  /** Links the computers, of which a small input leaves some idle, and gives the last. */
  private static Computer link(Choices choices, List<Computer> computers) {
    List<Computer> linked = new ArrayList<>(computers.subList(0, 1));
    linked.get(0).ways = 1;
    Iterator<Computer> idle = choices.shuffled(computers.subList(1, COMPUTERS)).iterator();
    choices.list(
        Math.min(COMPUTERS - 2, choices.count(0, COMPUTERS - 2)),
        () -> {
          Computer computer = idle.next();
          for (Computer sender : choices.list(choices.between(1, 3), () -> choices.pick(linked))) {
            if (computer.ways + sender.ways <= MOST_WAYS) {
              computer.listenTo(sender, anyX(choices));
            }
          }
          return linked.add(computer);
        });
    Computer last = idle.next();
    linked.stream()
        .filter(each -> each.links.isEmpty())
        .forEach(sender -> last.listenTo(sender, anyX(choices)));
    return last;
  }

  private static int anyX(Choices choices) {
    return choices.between(1, 99_999);
  }
}
