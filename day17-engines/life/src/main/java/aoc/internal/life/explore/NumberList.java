package aoc.internal.life.explore;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Splits a list of numbers in any way that the page writes one: {@code 1,-2}, {@code (1, −2)},
 * {@code z = 1, w = −2}, or in runs, where {@code 0³ 1²} and {@code 0^3 1^2} are 0,0,0,1,1.
 */
final class NumberList {
  private static final String RAISED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹";
  private static final Pattern RAISED = Pattern.compile("[" + RAISED_DIGITS + "]+");
  private static final Pattern BRACKETED = Pattern.compile("[(<\\[](.*)[)>\\]]");
  private static final Pattern RUN = Pattern.compile("(.+)\\^([0-9]{1,9})");

  /** A number as it was written, and how often it stands there. The caller checks both. */
  record Run(String number, int length) {}

  private NumberList() {}

  static List<Run> runs(String text) {
    String list = inAscii(text).replaceAll("\\b[zwq] ?= ?", "").strip();
    Matcher bracketed = BRACKETED.matcher(list);
    String items = bracketed.matches() ? bracketed.group(1).strip() : list;
    return items.isEmpty()
        ? List.of()
        : Arrays.stream(items.split(" ?, ?| ", -1)).map(NumberList::run).toList();
  }

  /** With plain minus signs, a caret for each raised number, and one space for any gap. */
  private static String inAscii(String text) {
    return RAISED
        .matcher(text.replace('−', '-'))
        .replaceAll(raised -> "^" + lowered(raised.group()) + " ")
        .replaceAll("[\\h\\v]+", " ");
  }

  private static String lowered(String raised) {
    StringBuilder digits = new StringBuilder();
    raised.chars().forEach(digit -> digits.append(RAISED_DIGITS.indexOf(digit)));
    return digits.toString();
  }

  private static Run run(String item) {
    Matcher run = RUN.matcher(item);
    return run.matches() ? new Run(run.group(1), Integer.parseInt(run.group(2))) : new Run(item, 1);
  }
}
