package aoc.internal.core.shrink;

import static java.util.stream.Collectors.joining;

import aoc.internal.kit.Shrinker;
import aoc.toolkit.Counter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Cuts that work on an input's numbers and names. */
final class Tokens {
  private static final Pattern NUMBER = Pattern.compile("(?<!\\d)[1-9]\\d{0,17}(?!\\d)");
  private static final Pattern NAME = Pattern.compile("\\w++");

  /** How many smaller values a number is offered: 0, 1, and then ever nearer to it. */
  private static final int STEPS = 10;

  /** Only a number below this is counted down one by one. */
  private static final int SMALL = 128;

  private static final int MOST = 2000;
  private static final int MOST_GRAFTED = 40;
  private static final int LONGEST_HEAD = 4;

  private Tokens() {}

  static List<String> withSmallerNumbers(String text) {
    Pieces numbers = Pieces.of(text, NUMBER);
    return Shrinker.lazily(
        Math.min(MOST, numbers.all().size()) * STEPS,
        choice ->
            numbers.replacing(
                index ->
                    index == choice / STEPS
                        ? smaller(numbers.all().get(index).group(), choice % STEPS)
                        : numbers.all().get(index).group()));
  }

  /** Equal numbers often name one thing, and so must change together. */
  static List<String> withSmallerNumbersEverywhere(String text) {
    Pieces numbers = Pieces.of(text, NUMBER);
    List<String> repeated = repeated(numbers);
    return Shrinker.lazily(
        repeated.size() * STEPS,
        choice ->
            numbers.replacing(
                index -> {
                  String number = numbers.all().get(index).group();
                  return number.equals(repeated.get(choice / STEPS))
                      ? smaller(number, choice % STEPS)
                      : number;
                }));
  }

  /**
   * The text without a thing that several lines name, such as a node of a graph: either without all
   * those lines, or without the line that names it first and with the name struck from the lists in
   * the others.
   */
  static List<String> withoutNames(String text) {
    List<String> names = repeated(Pieces.of(text, NAME));
    return Shrinker.lazily(
        2 * names.size(),
        choice -> {
          String name = "\\b" + names.get(choice / 2) + "\\b";
          Pattern anywhere = Pattern.compile(name);
          Pattern opening = Pattern.compile("^(\\w+ )?" + name);
          String kept =
              text.lines()
                  .filter(line -> !(choice % 2 == 0 ? anywhere : opening).matcher(line).find())
                  .collect(joining("\n", "", "\n"));
          return kept.replaceAll(name + ", ?|,? ?" + name, "");
        });
  }

  /** The text with each name that occurs several times cut to a letter of its own. */
  static List<String> withShorterNames(String text) {
    Pieces words = Pieces.of(text, NAME);
    List<String> names =
        repeated(words).stream().filter(name -> name.matches("[a-z]{3,}")).toList();
    Optional<String> free =
        IntStream.rangeClosed('a', 'z')
            .mapToObj(Character::toString)
            .filter(letter -> words.all().stream().noneMatch(word -> word.group().equals(letter)))
            .findFirst();
    return Shrinker.lazily(
        free.isPresent() ? names.size() : 0,
        choice -> text.replaceAll("\\b" + names.get(choice) + "\\b", free.orElseThrow()));
  }

  /**
   * The text with two lines made one, from the first words of one and the rest of the other. That
   * cuts a link out of a chain: "a holds b" and "b holds c" become "a holds c".
   */
  static List<String> withGrafts(String text) {
    List<List<String>> lines = text.lines().map(line -> List.of(line.split(" ", -1))).toList();
    int count = lines.size() > MOST_GRAFTED ? 0 : lines.size();
    return Shrinker.lazily(
        count * count * LONGEST_HEAD,
        choice -> {
          int head = choice / count % count;
          int tail = choice % count;
          int words = choice / count / count + 1;
          if (head == tail || words >= Math.min(lines.get(head).size(), lines.get(tail).size())) {
            return text;
          }
          List<List<String>> grafted = new ArrayList<>(lines);
          grafted.set(
              head,
              Stream.concat(
                      lines.get(head).stream().limit(words), lines.get(tail).stream().skip(words))
                  .toList());
          grafted.remove(tail);
          return grafted.stream()
              .map(line -> String.join(" ", line))
              .collect(joining("\n", "", "\n"));
        });
  }

  private static List<String> repeated(Pieces pieces) {
    Counter<String> counts = Counter.of(pieces.all().stream().map(MatchResult::group).toList());
    return counts.asMap().keySet().stream()
        .filter(token -> counts.get(token) > 1)
        .limit(MOST)
        .toList();
  }

  private static String smaller(String digits, int step) {
    long number = Long.parseLong(digits);
    long value =
        switch (step) {
          case 0, 1 -> step;
          case 2 -> number / 10;
          case 3 -> Long.parseLong("1" + "0".repeat(digits.length() - 1));
          case STEPS - 1 -> number < SMALL ? number - 1 : number;
          default -> number - (number >> (step - 3));
        };
    return "" + Math.min(value, number);
  }
}
