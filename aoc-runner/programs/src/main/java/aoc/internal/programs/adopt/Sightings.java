package aoc.internal.programs.adopt;

import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.kit.AnswerText;
import aoc.internal.programs.AnswerPattern;
import aoc.internal.programs.Printed;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Turns the places where a known answer shows in some output into patterns that should find the
 * answer to any input. Numbers may change from run to run, so they become wildcards, unless they
 * name the day or the part: "Part 1: 439 (12ms)" gives <code>Part 1: {} (*)</code>.
 */
final class Sightings {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?:(?<!\\w)-)?\\d+(?:[.,:]\\d+)*(?:[eE]-?\\d+)?(\\s?(?:[nmu\\u00b5\\u03bc]?s|sec|seconds?|\\w+seconds)\\b)?");
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)\\b(?:part|puzzle|star|task|answer|solution|result|problem|p)[ _#-]*(?:0?[12]|[ab]|one|two)\\b");

  /**
   * An answer further than this from both ends of the lines like it is a coincidence in tracing.
   */
  private static final int FURTHEST = 12;

  private static final int MOST_LINES = 50;

  private final int day;
  private final Collection<String> answers;

  private Sightings(int day, Collection<String> answers) {
    this.day = day;
    this.answers = answers;
  }

  /** The patterns that pick the specimen's answer out of the output; the most robust first. */
  static List<AnswerPattern> of(Printed printed, PuzzleId puzzle, Part part, Specimen specimen) {
    String answer = specimen.answer(part).orElseThrow();
    Sightings sightings = new Sightings(puzzle.day(), specimen.answers().values());
    Pattern word =
        Pattern.compile(
            "(?<![\\p{Alnum}])" + Pattern.quote(answer) + "(?:\\.0)?(?!\\p{Alnum}|[.:]\\d)");
    List<String> lines =
        new ArrayList<>(
            printed
                .lines()
                .map(String::strip)
                .filter(
                    line ->
                        line.length() <= AnswerPattern.LONGEST_LINE && word.matcher(line).find())
                .toList());
    Collections.reverse(lines);
    Stream<String> texts =
        lines.stream()
            .limit(MOST_LINES)
            .flatMap(
                line ->
                    word.matcher(line)
                        .results()
                        .flatMap(
                            found ->
                                sightings.texts(
                                    line.substring(0, found.start()),
                                    line.substring(found.end()))));
    return Stream.concat(texts, Stream.of(AnswerPattern.PICTURE))
        .distinct()
        .sorted(
            Comparator.comparing((String text) -> text.startsWith(AnswerPattern.ANYTHING + " {}"))
                .thenComparing(text -> !LABEL.matcher(text).find()))
        .flatMap(text -> placed(text, printed, answer))
        .filter(pattern -> pattern.pick(printed, part).isPresent())
        .toList();
  }

  /** The part that the last label before the answer names, as in "Part 2: {}"; or 0. */
  static int partNamedIn(AnswerPattern pattern) {
    String before =
        pattern.text().substring(0, Math.max(0, pattern.text().indexOf(AnswerPattern.HOLE)));
    return LABEL
        .matcher(before)
        .results()
        .mapToInt(label -> label.group().matches("(?i).*(1|a|one)") ? 1 : 2)
        .reduce(0, (earlier, later) -> later);
  }

  /** A pattern with each way of counting to the right line. */
  private static Stream<AnswerPattern> placed(String text, Printed printed, String answer) {
    List<String> found =
        new AnswerPattern(text, -1).all(printed).stream().map(AnswerText::read).toList();
    if (!found.contains(answer)) {
      return Stream.of();
    }
    int fromStart = found.indexOf(answer) + 1;
    int fromEnd = found.lastIndexOf(answer) - found.size();
    boolean startIsSurer = found.size() == 2 || fromStart < -fromEnd;
    return (startIsSurer ? Stream.of(fromStart, fromEnd) : Stream.of(fromEnd, fromStart))
        .filter(line -> Math.abs(line) <= FURTHEST)
        .map(line -> new AnswerPattern(text, line));
  }

  private Stream<String> texts(String before, String after) {
    String prefix = general(before);
    Matcher label = LABEL.matcher(prefix);
    if (label.find() && prefix.substring(0, label.start()).contains("*")) {
      prefix = AnswerPattern.ANYTHING + " " + prefix.substring(label.start());
    }
    String suffix =
        general(after).replaceFirst("^(\\S*(?:\\s+[^\\s*]+)*?)\\s+\\S*\\*\\S*\\s.*", "$1 ...");
    // The words before the answer may depend on the input too.
    Stream<String> loose =
        Stream.of(AnswerPattern.ANYTHING + " {}" + suffix).filter(text -> before.endsWith(" "));
    return Stream.concat(Stream.of(prefix + AnswerPattern.HOLE + suffix), loose);
  }

  private String general(String piece) {
    String text = piece.replaceAll("[{}]", "*").replaceAll("\\s+", " ");
    for (String answer : answers) {
      text = answer.matches("-?\\d+") ? text : text.replace(answer, "*");
    }
    String line = text;
    return NUMBER
        .matcher(line)
        .replaceAll(
            number -> isName(number, line) ? "$0" : number.group().contains(" ") ? "* *" : "*");
  }

  private boolean isName(MatchResult number, String line) {
    String before = line.substring(0, number.start());
    boolean comesFirst =
        before.matches("\\W*")
            && !before.endsWith(" ")
            && line.substring(number.end()).matches("[:).\\]].*");
    boolean isPart = number.group().matches("(0?" + day + "[.:])?0?[12]");
    boolean isDay = number.group().matches("0?" + day);
    return (isPart
            && (comesFirst
                || LABEL
                    .matcher(before + number.group())
                    .results()
                    .anyMatch(label -> label.end() == number.end())))
        || ((isDay || isPart) && before.matches("(?i).*\\bday\\W*"));
  }
}
