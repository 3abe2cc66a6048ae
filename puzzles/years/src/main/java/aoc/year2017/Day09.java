package aoc.year2017;

import aoc.api.Example;
import aoc.api.Input;
import aoc.api.Line;
import aoc.toolkit.Day;
import com.google.auto.service.AutoService;
import java.util.List;
import java.util.function.Function;

/**
 * Day 9: Stream Processing.
 *
 * <p>Techniques: parsing.
 *
 * <h2>Part 1</h2>
 *
 * <p><i>What little must you remember while you read the stream from left to right?</i>
 *
 * <p>How deep you are, and whether you are inside garbage. A group's score is its depth, so one
 * pass with a counter does without a tree. Inside garbage, an exclamation mark makes you skip the
 * next character, whatever that is, and braces mean nothing.
 *
 * <h2>Part 2</h2>
 *
 * <p><i>Which characters does your reader pass over without their meaning anything?</i>
 *
 * <p>Count those: each character inside garbage that is not an exclamation mark, not skipped by
 * one, and not the closing bracket. An opening bracket within garbage is ordinary, and counts.
 */
@AutoService(Day.class)
public final class Day09 extends Day {
  private record Tally(long score, int garbage) {}

  private final Function<Input, Tally> tally = shared(Day09::tally);

  @Override
  public List<Example> examples() {
    // Depths 1, 2, 3 and 2. The garbage is x, y and a brace.
    return List.of(Example.of("{{<x!>y>,{}},{<}!!>}}\n").part1(8).part2(3));
  }

  @Override
  public Object part1(Input input) {
    return tally.apply(input).score();
  }

  @Override
  public Object part2(Input input) {
    return tally.apply(input).garbage();
  }

  private static Tally tally(Input input) {
    Line stream = input.trimmed().line();
    long score = 0;
    int garbage = 0;
    int depth = 0;
    boolean inGarbage = false;
    for (int i = 0; i < stream.length(); i++) {
      char c = stream.charAt(i);
      if (inGarbage) {
        switch (c) {
          case '!' -> i++;
          case '>' -> inGarbage = false;
          default -> garbage++;
        }
      } else if (c == '<') {
        inGarbage = true;
      } else if (c == '{') {
        score += ++depth;
      } else if (c == '}' && depth > 0) {
        depth--;
      } else if (c != ',' || depth == 0) {
        throw stream.slice(i, i + 1).expected("a group or garbage");
      }
    }
    if (inGarbage || depth > 0) {
      throw stream.slice(stream.length()).expected(inGarbage ? "\">\"" : "\"}\"");
    }
    return new Tally(score, garbage);
  }
}
