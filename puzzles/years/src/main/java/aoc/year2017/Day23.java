package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Day 23: Coprocessor Conflagration.
 *
 * <p>The program spends its time in two nested loops that try every product d·e, to learn whether b
 * has a divisor. Wherever exactly those loops occur, with any registers, their effect is worked out
 * by trial division. Everything else is interpreted, within a bound.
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

  /** The registers of one occurrence of the loops. */
  private record Loops(char b, char d, char e, char f, char g) {}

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
        IntStream.range(0, program.size()).mapToObj(start -> recognise(program, start)).toList();
    Tablet tablet = new Tablet(program);
    tablet.set('a', a);
    long multiplications = 0;
    while (tablet.isRunning()) {
      Loops loops = loopsAt.get(tablet.position()).orElse(null);
      if (loops != null && tablet.get(loops.b()) > 2) {
        multiplications = Math.addExact(multiplications, skip(tablet, loops));
      } else {
        multiplications += tablet.next().operation() == Tablet.Operation.MUL ? 1 : 0;
        tablet.step();
      }
    }
    return new Result(multiplications, tablet.get('h'));
  }

  /** Leaves the tablet as the loops would, and returns how often they would multiply. */
  private static long skip(Tablet tablet, Loops loops) {
    long b = tablet.get(loops.b());
    long multiplications = Math.multiplyExact(b - 2, b - 2);
    long divisor = 2;
    while (divisor * divisor <= b && b % divisor != 0) {
      divisor++;
    }
    if (divisor * divisor <= b) {
      tablet.set(loops.f(), 0);
    }
    tablet.set(loops.d(), b);
    tablet.set(loops.e(), b);
    tablet.set(loops.g(), 0);
    tablet.skip(DIVISOR_SEARCH.size(), divisor);
    return multiplications;
  }

  private static Optional<Loops> recognise(List<Tablet.Instruction> program, int start) {
    if (start + DIVISOR_SEARCH.size() > program.size()) {
      return Optional.empty();
    }
    String roles = "BDEFG";
    char[] registers = new char[roles.length()];
    for (int i = 0; i < DIVISOR_SEARCH.size(); i++) {
      String wanted = DIVISOR_SEARCH.get(i);
      Line found = program.get(start + i).source();
      if (found.length() != wanted.length()) {
        return Optional.empty();
      }
      for (int at = 0; at < wanted.length(); at++) {
        int role = roles.indexOf(wanted.charAt(at));
        if (role >= 0 && registers[role] == 0) {
          registers[role] = found.charAt(at);
        }
        if (found.charAt(at) != (role < 0 ? wanted.charAt(at) : registers[role])) {
          return Optional.empty();
        }
      }
    }
    boolean different =
        new String(registers).chars().filter(Character::isLetter).distinct().count()
            == registers.length;
    return different
        ? Optional.of(
            new Loops(registers[0], registers[1], registers[2], registers[3], registers[4]))
        : Optional.empty();
  }
}
