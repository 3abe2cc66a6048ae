package aoc.year2022;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import aoc.toolkit.DeclinedException;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.List;

/**
 * Day 13: Distress Signal.
 *
 * <p>Techniques: parsing, recursion.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>How many outcomes can a comparison have?</i>
 *
 * <p>Three: before, after, and undecided so far. Parse a packet into nested lists, minding numbers
 * of two digits. Compare two lists item by item, and return the first outcome that is decided; if
 * none is, compare the lengths. An integer that meets a list stands for the list of itself.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Do you need the whole order?</i>
 *
 * <p>You can sort with your comparison, but a divider's place is just one more than the number of
 * packets before it. For the second divider, the first is one of those.
 */
@AutoService(Day.class)
public final class Day13 extends Day {
  private static final int DEEPEST = 500;

  private sealed interface Value {
    List<Value> items();
  }

  private record Int(int value) implements Value {
    @Override
    public List<Value> items() {
      return List.of(this);
    }
  }

  private record Items(List<Value> items) implements Value {}

  @Override
  public List<Example> examples() {
    // Two packets come before [[2]], and three more before [[6]].
    return List.of(
        Example.of("[3,[1]]\n[[3],2]\n\n[10]\n[[5,9]]\n\n[[]]\n[1,7]\n").part1(1 + 3).part2(3 * 7));
  }

  @Override
  public Object part1(Input input) {
    List<List<Line>> pairs = pairs(input);
    long sum = 0;
    for (int i = 0; i < pairs.size(); i++) {
      sum += comesBefore(pairs.get(i).get(0), packet(pairs.get(i).get(1))) ? i + 1 : 0;
    }
    return sum;
  }

  @Override
  public Object part2(Input input) {
    List<Line> packets = pairs(input).stream().flatMap(List::stream).toList();
    // An integer compares just as the lists around it do.
    long beforeTwo = packets.stream().filter(line -> comesBefore(line, new Int(2))).count();
    long beforeSix = packets.stream().filter(line -> comesBefore(line, new Int(6))).count();
    return (beforeTwo + 1) * (beforeSix + 2);
  }

  private static boolean comesBefore(Line line, Value other) {
    int order = compare(packet(line), other);
    if (order == 0) {
      throw line.error("the rules do not decide this packet's place");
    }
    return order < 0;
  }

  private static int compare(Value left, Value right) {
    if (left instanceof Int a && right instanceof Int b) {
      return Integer.compare(a.value(), b.value());
    }
    List<Value> lefts = left.items();
    List<Value> rights = right.items();
    for (int i = 0; i < Math.min(lefts.size(), rights.size()); i++) {
      int order = compare(lefts.get(i), rights.get(i));
      if (order != 0) {
        return order;
      }
    }
    return Integer.compare(lefts.size(), rights.size());
  }

  private static List<List<Line>> pairs(Input input) {
    List<List<Line>> pairs = input.trimmed().paragraphs();
    for (List<Line> pair : pairs) {
      if (pair.size() != 2) {
        throw pair.get(0).error("expected a pair of packets, but found " + pair.size());
      }
    }
    return pairs;
  }

  private static Value packet(Line line) {
    Parser parser = new Parser(line);
    Value packet = parser.list(0);
    if (parser.at < line.length()) {
      throw line.slice(parser.at).expected("the end of the line");
    }
    return packet;
  }

  private static final class Parser {
    private final Line line;
    private int at;

    Parser(Line line) {
      this.line = line;
    }

    Value list(int depth) {
      if (depth > DEEPEST) {
        throw new DeclinedException("it reads lists nested at most " + DEEPEST + " deep");
      }
      expect('[');
      List<Value> items = new ArrayList<>();
      while (peek() != ']') {
        if (!items.isEmpty()) {
          expect(',');
        }
        items.add(peek() == '[' ? list(depth + 1) : integer());
      }
      at++;
      return new Items(items);
    }

    private Value integer() {
      int start = at;
      while (Character.isDigit(peek())) {
        at++;
      }
      return new Int(line.slice(start, at).toInt());
    }

    private void expect(char symbol) {
      if (peek() != symbol) {
        throw line.slice(at).expected("\"" + symbol + "\"");
      }
      at++;
    }

    private char peek() {
      return at < line.length() ? line.charAt(at) : '\n';
    }
  }
}
