package aoc.year2015;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 12: JSAbacusFramework.io.
 *
 * <p>Techniques: parsing, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>Does it matter where in the document a number stands?</i>
 *
 * <p>It does not, and no string holds a digit. So pick out every run of digits, with the minus sign
 * before it if there is one, and add them up.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>What is the sum of a value, given the sums of the values inside it?</i>
 *
 * <p>Read the document with a JSON library, and write a function that calls itself on what an array
 * or an object holds. A number gives itself, a string gives zero, and an object gives zero if one
 * of its own values is the unwanted colour. An array that holds that colour still counts.
 *
 * <h2>The code</h2>
 *
 * <p>A reader with a method for each kind of JSON value adds the numbers up as it goes, and each
 * value yields both sums.
 */
@AutoService(Day.class)
public final class Day12 extends Day {
  private record Sums(long all, long withoutRed) {
    static final Sums ZERO = new Sums(0, 0);

    Sums plus(Sums other) {
      return new Sums(Math.addExact(all, other.all), Math.addExact(withoutRed, other.withoutRed));
    }
  }

  private final Function<Input, Sums> sums =
      shared(input -> new Document(input.trimmed().line()).read());

  @Override
  public List<Example> examples() {
    // Only the object with the 30 and the 400 has red as a value.
    return List.of(
        Example.of(
                "{\"a\":[7,\"red\",-2],\"b\":{\"c\":30,\"d\":\"red\",\"e\":[400]},\"red\":1000}\n")
            .part1(1435)
            .part2(1005));
  }

  @Override
  public Object part1(Input input) {
    return sums.apply(input).all();
  }

  @Override
  public Object part2(Input input) {
    return sums.apply(input).withoutRed();
  }

  private static final class Document {
    private static final int DEEPEST = 1000;

    private final Line line;
    private int at;

    Document(Line line) {
      this.line = line;
    }

    Sums read() {
      Sums sums = value(0);
      // One real input ends in stray letters. They are harmless, unlike anything that may be data.
      if (line.slice(at).chars().anyMatch(c -> "0123456789[]{},\"".indexOf(c) >= 0)) {
        throw line.slice(at).expected("the end of the document");
      }
      return sums;
    }

    private Sums value(int depth) {
      if (depth > DEEPEST) {
        throw line.slice(at).error("the values are nested more than " + DEEPEST + " deep");
      }
      if (take("[")) {
        return array(depth);
      }
      if (take("{")) {
        return object(depth);
      }
      if (sees("\"")) {
        string();
        return Sums.ZERO;
      }
      return take("true") || take("false") || take("null") ? Sums.ZERO : number();
    }

    private Sums array(int depth) {
      Sums sums = Sums.ZERO;
      for (boolean more = !take("]"); more; more = !take("]") && need(",")) {
        sums = sums.plus(value(depth + 1));
      }
      return sums;
    }

    private Sums object(int depth) {
      Sums sums = Sums.ZERO;
      boolean red = false;
      for (boolean more = !take("}"); more; more = !take("}") && need(",")) {
        string();
        need(":");
        red |= sees("\"red\"");
        sums = sums.plus(value(depth + 1));
      }
      return red ? new Sums(sums.all(), 0) : sums;
    }

    private void string() {
      need("\"");
      while (at < line.length() && line.charAt(at) != '"') {
        at += line.charAt(at) == '\\' ? 2 : 1;
      }
      need("\"");
    }

    private Sums number() {
      int start = at;
      while (at < line.length() && "-0123456789".indexOf(line.charAt(at)) >= 0) {
        at++;
      }
      if (at == start) {
        throw line.slice(at).expected("a JSON value");
      }
      long number = line.slice(start, at).toLong();
      return new Sums(number, number);
    }

    private boolean sees(String token) {
      while (at < line.length() && line.charAt(at) == ' ') {
        at++;
      }
      return line.text().startsWith(token, at);
    }

    private boolean take(String token) {
      boolean seen = sees(token);
      at += seen ? token.length() : 0;
      return seen;
    }

    private boolean need(String token) {
      if (!take(token)) {
        throw line.slice(at).expected("'" + token + "'");
      }
      return true;
    }
  }
}
