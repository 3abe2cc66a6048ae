package aoc.year2020;

import aoc.toolkit.Choices;
import aoc.toolkit.Generator;
import aoc.years.invent.Layouts;
import com.google.auto.service.AutoService;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A grammar and messages. All chunks of eight letters are dealt out evenly between rules 42 and 31,
 * and rules 0, 8 and 11 are the ones that part 2 relies on. The rule for a set of words splits it
 * by the first or the last letter, and refers to the rules for what is left.
 *
 * <p>A message is some chunks of 42 and then some of 31, in numbers that may or may not match. Some
 * have one chunk of any kind put in place of another.
 */
@AutoService(Generator.class)
public final class Day19Generator implements Generator {
  private static final int LONGEST_CHUNK = 8;
  private static final List<String> LETTERS = List.of("a", "b");
  private static final List<Integer> RESERVED = List.of(42, 31, 0, 8, 11);

  /** For each set of words, in sorted order, its options: sequences of such sets. */
  private final Map<List<String>, List<List<List<String>>>> rules = new LinkedHashMap<>();

  @Override
  public String generate(Choices choices) {
    List<String> chunks =
        choices.shuffled(words(Math.min(LONGEST_CHUNK, choices.side(2, LONGEST_CHUNK))));
    List<String> heads = chunks.stream().limit(chunks.size() / 2).sorted().toList();
    List<String> tails = chunks.stream().skip(chunks.size() / 2).sorted().toList();
    define(choices, heads);
    define(choices, tails);
    Map<List<String>, Integer> numbers = numbers(choices, heads, tails);
    List<String> lines = new ArrayList<>(List.of("0: 8 11", "8: 42", "11: 42 31"));
    rules.forEach(
        (words, options) ->
            lines.add(
                numbers.get(words)
                    + ": "
                    + (options.isEmpty() ? "\"" + words.get(0) + "\"" : body(options, numbers))));
    return String.join("\n", choices.shuffled(lines))
        + "\n\n"
        + choices.lines(
            choices.count(1, choices.between(360, 470)), () -> message(choices, heads, tails));
  }

  private static List<String> words(int length) {
    return length == 0
        ? List.of("")
        : words(length - 1).stream().flatMap(start -> LETTERS.stream().map(start::concat)).toList();
  }

  private void define(Choices choices, List<String> words) {
    if (rules.containsKey(words)) {
      return;
    }
    List<List<List<String>>> options = options(choices, words);
    rules.put(words, options);
    options.forEach(option -> option.forEach(part -> define(choices, part)));
  }

  /** A single letter has none. */
  private static List<List<List<String>>> options(Choices choices, List<String> words) {
    if (words.get(0).length() == 1) {
      return words.size() == 1
          ? List.of()
          : words.stream().map(letter -> List.of(List.of(letter))).toList();
    }
    boolean byLast = choices.chance(0.5);
    List<List<List<String>>> options = new ArrayList<>();
    for (String letter : choices.shuffled(LETTERS)) {
      List<String> rest =
          words.stream()
              .filter(word -> byLast ? word.endsWith(letter) : word.startsWith(letter))
              .map(word -> byLast ? word.substring(0, word.length() - 1) : word.substring(1))
              .toList();
      if (!rest.isEmpty()) {
        options.add(byLast ? List.of(rest, List.of(letter)) : List.of(List.of(letter), rest));
      }
    }
    return options;
  }

  /** The other rules take the lowest numbers that are free, in any order. */
  private Map<List<String>, Integer> numbers(
      Choices choices, List<String> heads, List<String> tails) {
    Map<List<String>, Integer> numbers = new HashMap<>(Map.of(heads, 42, tails, 31));
    List<Integer> free =
        choices.shuffled(
            Stream.iterate(0, number -> number + 1)
                .filter(number -> !RESERVED.contains(number))
                .limit(rules.size() - 2L)
                .toList());
    rules.keySet().forEach(words -> numbers.computeIfAbsent(words, unnumbered -> free.remove(0)));
    return numbers;
  }

  private static String body(List<List<List<String>>> options, Map<List<String>, Integer> numbers) {
    return Layouts.joined(
        " | ",
        options.stream()
            .map(option -> Layouts.joined(" ", option.stream().map(numbers::get).toList()))
            .toList());
  }

  private static String message(Choices choices, List<String> heads, List<String> tails) {
    boolean isLong = choices.chance(0.6);
    int starts = isLong ? choices.between(1, 7) : 2;
    int ends = isLong ? choices.between(Math.max(0, 3 - starts), Math.min(5, starts + 1)) : 1;
    List<String> chunks = choices.list(starts, () -> choices.pick(heads));
    chunks.addAll(choices.list(ends, () -> choices.pick(tails)));
    if (choices.chance(0.2)) {
      chunks.set(
          choices.between(0, chunks.size() - 1), choices.pick(choices.chance(0.5) ? heads : tails));
    }
    return String.join("", chunks);
  }
}
