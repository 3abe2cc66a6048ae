package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Day 23: Coprocessor Conflagration.
 *
 * <p>Techniques: reverse engineering, interpreters, number theory.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does the question ask what the program works out, or only what it does on the way?</i>
 *
 * <p>Only what it does, so interpret it, and count each {@code mul} as it is carried out. Any
 * operand that is read may be a register or a number, the first of {@code jnz} too. A jump counts
 * from its own line, and the program ends when it leaves the list.
 *
 * <pre>{@code
 * set c 3
 * mul d c      this runs with c at 3, 2 and 1, so the count is 3
 * sub c 1
 * jnz c -2
 * }</pre>
 *
 * <h2>Part 2</h2>
 *
 * <p><i>It will not end in your lifetime. Write the jumps as loops: what must be true of b for h to
 * grow?</i>
 *
 * <p>Decompile it by hand. Subtracting a negative number adds. A jump backwards closes a loop, and
 * a subtraction before a jump is a comparison. A real program then reads like this:
 *
 * <pre>{@code
 * for b = first, first + step, ... up to and including last:
 *     f = 1
 *     for d = 2 up to b - 1:
 *         for e = 2 up to b - 1:
 *             if d * e == b: f = 0
 *     if f == 0: h = h + 1
 * }</pre>
 *
 * <p>The inner loops ask, very slowly, whether b is a product of two smaller numbers. So h counts
 * the numbers that are not prime, and trial division up to the square root tells that at once. From
 * 20 to 35 in steps of 3:
 *
 * <pre>{@code
 * b           20   23   26   29   32   35
 * a divisor    2    -    2    -    2    5       h is 4
 * }</pre>
 *
 * <p>To learn the first and the last, interpret the opening lines with a at 1, until f is first
 * set: they are then in b and c. The step is what the last {@code sub} of the program adds to b.
 * The usual slip is to leave the last number out.
 *
 * <h2>The code</h2>
 *
 * <p>It assumes less. Wherever exactly those two inner loops occur, with any registers, their
 * effect is worked out by trial division. Everything else is interpreted by {@link Tablet}, within
 * a bound.
 */
@AutoService(Day.class)
public final class Day23 extends Day {
  private static final List<String> OPERATIONS = List.of("set", "sub", "mul", "jnz");

  /** The loops. Capitals stand for five different registers. */
  private static final List<String> DIVISOR_SEARCH =
      List.of(
          "set D 2",
          "set E 2",
          "set G D",
          "mul G E",
          "sub G B",
          "jnz G 2",
          "set F 0",
          "sub E -1",
          "set G E",
          "sub G B",
          "jnz G -8",
          "sub D -1",
          "set G D",
          "sub G B",
          "jnz G -13");

  private record Result(long multiplications, long h) {}

  @Override
  public List<Example> examples() {
    // Three rounds with a mul each. Every round adds 2a to h.
    return List.of(
        Example.of("set b 3\nset c a\nmul c -2\nsub h c\nsub b 1\njnz b -4\n").part1(3).part2(6));
  }

  @Override
  public Object part1(Input input) {
    return run(input, 0).multiplications();
  }

  @Override
  public Object part2(Input input) {
    return run(input, 1).h();
  }

  private static Result run(Input input, int a) {
    List<Tablet.Instruction> program = Tablet.parse(input, OPERATIONS);
    List<Optional<Loops>> loopsAt =
        IntStream.range(0, program.size()).mapToObj(start -> Loops.at(program, start)).toList();
    Tablet tablet = new Tablet(program);
    tablet.set('a', a);
    long multiplications = 0;
    while (tablet.isRunning()) {
      Loops loops = loopsAt.get(tablet.position()).orElse(null);
      if (loops != null && tablet.get(loops.b()) > 2) {
        multiplications = Math.addExact(multiplications, loops.skip(tablet));
      } else {
        multiplications += tablet.next().operation() == Tablet.Operation.MUL ? 1 : 0;
        tablet.step();
      }
    }
    return new Result(multiplications, tablet.get('h'));
  }

  /** One occurrence of {@link #DIVISOR_SEARCH}, by the registers that its capitals stand for. */
  private record Loops(char b, char d, char e, char f, char g) {
    /** Leaves the tablet as the loops would, and returns how often they would multiply. */
    long skip(Tablet tablet) {
      long number = tablet.get(b);
      long multiplications = Math.multiplyExact(number - 2, number - 2);
      long divisor = 2;
      while (divisor * divisor <= number && number % divisor != 0) {
        divisor++;
      }
      if (divisor * divisor <= number) {
        tablet.set(f, 0);
      }
      tablet.set(d, number);
      tablet.set(e, number);
      tablet.set(g, 0);
      tablet.skip(DIVISOR_SEARCH.size(), /* steps= */ divisor);
      return multiplications;
    }

    /** Reads each register from where its capital first stands, and then compares the whole. */
    static Optional<Loops> at(List<Tablet.Instruction> program, int start) {
      if (start + DIVISOR_SEARCH.size() > program.size()) {
        return Optional.empty();
      }
      List<Tablet.Instruction> code = program.subList(start, start + DIVISOR_SEARCH.size());
      Loops loops =
          new Loops(
              /* b= */ letter(code.get(4).y()),
              /* d= */ letter(code.get(0).x()),
              /* e= */ letter(code.get(1).x()),
              /* f= */ letter(code.get(6).x()),
              /* g= */ letter(code.get(2).x()));
      return loops.matches(code) ? Optional.of(loops) : Optional.empty();
    }

    private boolean matches(List<Tablet.Instruction> code) {
      for (int i = 0; i < code.size(); i++) {
        if (!code.get(i).source().text().equals(withRegisters(DIVISOR_SEARCH.get(i)))) {
          return false;
        }
      }
      return IntStream.of(b, d, e, f, g).distinct().count() == 5;
    }

    private String withRegisters(String line) {
      return line.replace('B', b).replace('D', d).replace('E', e).replace('F', f).replace('G', g);
    }

    private static char letter(Tablet.Operand operand) {
      return operand.isRegister() ? (char) ('a' + operand.register()) : '?';
    }
  }
}
