package aoc.year2022;

import aoc.api.BadInputException;
import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Day 21: Monkey Math.
 *
 * <p>Techniques: recursion, trees.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What do you need to know before a monkey can answer?</i>
 *
 * <p>The jobs form an expression tree. Keep them in a map by name, and evaluate the root by
 * recursion, in 64 bits.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>How many of the root's two sides depend on you?</i>
 *
 * <p>One, so the other tells what it must come to. Walk down towards yourself, and undo one
 * operation at each step: if x * 3 must be 21, then x must be 7. Mind the side in a subtraction or
 * a division: if 9 - x must be 7, then x is 9 - 7.
 *
 * <h2>The code</h2>
 *
 * <p>That needs humn to be heard along one path only. And since the puzzle does not say how to
 * round, every division must be exact. Both are checked.
 */
@AutoService(Day.class)
public final class Day21 extends Day {
  private static final String ROOT = "root";
  private static final String HUMAN = "humn";
  private static final String LETTERS = "abcdefghijklmnopqrstuvwxyz";
  private static final int DEEPEST = 1000;

  private sealed interface Job {}

  private record Constant(long value) implements Job {}

  private record Operation(Line left, char operator, Line right) implements Job {}

  @Override
  public List<Example> examples() {
    return List.of(
        Example.of(
                "root: left + goal\nleft: diff * trio\ndiff: nine - humn\nnine: 9\nhumn: 4\ntrio: 3\ngoal: 21\n")
            .part1(15 + 21)
            .part2(2));
  }

  @Override
  public Object part1(Input input) {
    Troop troop = new Troop(input);
    return troop.resolve(troop.job(ROOT), 0).value();
  }

  @Override
  public Object part2(Input input) {
    Troop troop = new Troop(input);
    if (!(troop.job(ROOT) instanceof Operation root)) {
      throw new BadInputException("expected root to listen for two numbers");
    }
    // Two numbers match if their difference is 0.
    Term term = troop.resolve(new Operation(root.left(), '-', root.right()), 0);
    if (!term.hearsHuman()) {
      throw new BadInputException("root does not depend on humn");
    }
    long wanted = 0;
    while (term instanceof Combined both) {
      if (both.left().hearsHuman() && both.right().hearsHuman()) {
        throw new DeclinedException("it needs humn to be heard along one path only");
      }
      wanted =
          both.left().hearsHuman()
              ? leftOperand(both.operator, both.right().value(), wanted)
              : rightOperand(both.left().value(), both.operator, wanted);
      term = both.left().hearsHuman() ? both.left() : both.right();
    }
    return wanted;
  }

  private static long leftOperand(char operator, long right, long result) {
    return switch (operator) {
      case '+' -> apply(result, '-', right);
      case '-' -> apply(result, '+', right);
      case '*' -> apply(result, '/', right);
      default -> apply(result, '*', divisor(right));
    };
  }

  private static long rightOperand(long left, char operator, long result) {
    return switch (operator) {
      case '-' -> apply(left, '-', result);
      case '/' -> divisor(apply(left, '/', result));
      default -> leftOperand(operator, left, result);
    };
  }

  private static long apply(long left, char operator, long right) {
    return switch (operator) {
      case '+' -> Math.addExact(left, right);
      case '-' -> Math.subtractExact(left, right);
      case '*' -> Math.multiplyExact(left, right);
      default -> {
        if (left % divisor(right) != 0) {
          throw new DeclinedException(
              "it needs exact divisions, and " + left + " / " + right + " is not");
        }
        yield left / right;
      }
    };
  }

  private static long divisor(long number) {
    if (number == 0) {
      throw new BadInputException("the jobs have no single answer: it takes a division by 0");
    }
    return number;
  }

  /** A job with its names looked up. */
  private sealed interface Term {
    long value();

    boolean hearsHuman();
  }

  private record Leaf(long value, boolean hearsHuman) implements Term {}

  /** Its value is worked out only when asked for, since part 2 must not use humn's number. */
  private static final class Combined implements Term {
    private final Term left;
    private final char operator;
    private final Term right;
    private final boolean hearsHuman;
    private @Nullable Long value;

    Combined(Term left, char operator, Term right) {
      this.left = left;
      this.operator = operator;
      this.right = right;
      hearsHuman = left.hearsHuman() || right.hearsHuman();
    }

    Term left() {
      return left;
    }

    Term right() {
      return right;
    }

    @Override
    public boolean hearsHuman() {
      return hearsHuman;
    }

    @Override
    public long value() {
      if (value == null) {
        value = apply(left.value(), operator, right.value());
      }
      return value;
    }
  }

  private static final class Troop {
    private final Map<String, Job> jobs = new HashMap<>();
    private final Map<String, Term> terms = new HashMap<>();

    Troop(Input input) {
      for (Line line : input.trimmed().lines()) {
        List<Line> fields = line.fields("{}: {}");
        if (jobs.put(fields.get(0).only(LETTERS), parseJob(fields.get(1))) != null) {
          throw line.error(fields.get(0) + " already has a job");
        }
      }
    }

    Job job(String name) {
      Job job = jobs.get(name);
      if (job == null) {
        throw new BadInputException("expected a monkey named " + name);
      }
      return job;
    }

    Term resolve(Job job, int depth) {
      return job instanceof Operation operation
          ? new Combined(
              term(operation.left(), depth + 1),
              operation.operator(),
              term(operation.right(), depth + 1))
          : new Leaf(((Constant) job).value(), /* hearsHuman= */ false);
    }

    private Term term(Line name, int depth) {
      Term term = terms.get(name.text());
      if (term == null) {
        Job job = jobs.get(name.text());
        if (job == null) {
          throw name.expected("the name of a monkey");
        }
        if (depth > DEEPEST) {
          throw name.error("the monkeys wait in a circle, or in a chain of more than " + DEEPEST);
        }
        term = resolve(job, depth);
        if (name.text().equals(HUMAN)) {
          term = new Leaf(term.value(), /* hearsHuman= */ true);
        }
        terms.put(name.text(), term);
      }
      return term;
    }

    private static Job parseJob(Line text) {
      if (!text.contains(" ")) {
        return new Constant(text.toLong());
      }
      List<Line> words = text.fields("{} {} {}");
      if (words.get(1).only("+-*/").length() > 1) {
        throw words.get(1).expected("one operator");
      }
      return new Operation(words.get(0), words.get(1).charAt(0), words.get(2));
    }
  }
}
