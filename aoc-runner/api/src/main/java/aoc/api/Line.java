package aoc.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.LongStream;

/**
 * A line of input, or a piece of one, that knows where it is and so can say what is wrong.
 *
 * @since 1.0
 */
public final class Line implements CharSequence {
  private static final int LONGEST_QUOTE = 60;

  private final String text;
  private final int number;
  private final int column;

  Line(String text, int number, int column) {
    this.text = text;
    this.number = number;
    this.column = column;
  }

  /** The characters, without a line end. */
  public String text() {
    return text;
  }

  /** The line's number, counted from 1. */
  public int number() {
    return number;
  }

  /**
   * The piece from index {@code start} up to {@code end}, cut short where the line ends.
   *
   * @throws IndexOutOfBoundsException if {@code start} is negative, or the piece would end before
   *     it starts
   */
  public Line slice(int start, int end) {
    int from = Math.min(start, text.length());
    return new Line(text.substring(from, Math.min(end, text.length())), number, column + from);
  }

  /**
   * The pieces between occurrences of a literal separator, empty ones included.
   *
   * @throws IllegalArgumentException if the separator is empty
   */
  public List<Line> split(String separator) {
    if (separator.isEmpty()) {
      throw new IllegalArgumentException("the separator is empty");
    }
    List<Line> pieces = new ArrayList<>();
    int start = 0;
    for (int end; (end = text.indexOf(separator, start)) >= 0; start = end + separator.length()) {
      pieces.add(slice(start, end));
    }
    pieces.add(slice(start, text.length()));
    return pieces;
  }

  /**
   * The pieces that stand at each {@code {}} of a template, whose other characters must match:
   * {@code "3-5 a"} has the fields 3, 5 and a in {@code "{}-{} {}"}. A field ends where the text
   * after it first occurs.
   *
   * @throws BadInputException if the text does not match the template
   */
  public List<Line> fields(String template) {
    List<Line> fields = new ArrayList<>();
    int at = 0;
    for (int from = 0, gap; from <= template.length(); from = gap + 2) {
      gap = template.indexOf("{}", from);
      gap = gap < 0 ? template.length() : gap;
      String literal = template.substring(from, gap);
      boolean last = gap == template.length();
      int start =
          from == 0 ? 0 : last ? text.length() - literal.length() : text.indexOf(literal, at);
      if (start < at
          || !text.startsWith(literal, start)
          || (last && start + literal.length() < text.length())) {
        throw expected("the form \"" + template.replace("{}", "...") + "\"");
      }
      if (from > 0) {
        fields.add(slice(at, start));
      }
      at = start + literal.length();
    }
    return fields;
  }

  /**
   * The text, which must be one or more characters of the alphabet.
   *
   * @throws BadInputException if it is empty or holds another character
   */
  public String only(String alphabet) {
    for (int i = 0; i < Math.max(1, text.length()); i++) {
      if (i == text.length() || alphabet.indexOf(text.charAt(i)) < 0) {
        throw slice(i, i + 1).expected("one of \"" + alphabet + "\"");
      }
    }
    return text;
  }

  /**
   * The whole text as an integer.
   *
   * @throws BadInputException if it is no integer, or does not fit in 64 bits
   */
  public long toLong() {
    try {
      return Long.parseLong(text);
    } catch (NumberFormatException e) {
      throw expected("an integer of at most 64 bits");
    }
  }

  /**
   * The whole text as an integer from {@code min} to {@code max}.
   *
   * @throws BadInputException if it is no integer, or is out of that range
   */
  public int toInt(int min, int max) {
    return (int) toLong(min, max);
  }

  /**
   * The whole text as an integer from {@code min} to {@code max}.
   *
   * @throws BadInputException if it is no integer, or is out of that range
   */
  public long toLong(long min, long max) {
    try {
      long value = Long.parseLong(text);
      if (value >= min && value <= max) {
        return value;
      }
    } catch (NumberFormatException e) {
      // Reported below, like a number out of range.
    }
    throw expected("an integer from " + min + " to " + max);
  }

  /**
   * Every integer in the text. A minus sign counts unless it follows a digit, as in "1-3".
   *
   * @throws BadInputException if one does not fit in 64 bits
   */
  public long[] integers() {
    LongStream.Builder found = LongStream.builder();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = start;
      while (isDigit(end)) {
        end++;
      }
      if (end > start) {
        boolean negative = start > 0 && text.charAt(start - 1) == '-' && !isDigit(start - 2);
        found.add(slice(negative ? start - 1 : start, end).toLong());
      }
    }
    return found.build().toArray();
  }

  /** An error to throw, saying what should have been here and quoting what is. */
  public BadInputException expected(String what) {
    return error("expected " + what + ", but found " + quoted());
  }

  /** An error to throw, placed here. */
  public BadInputException error(String problem) {
    return new BadInputException(problem, number, column);
  }

  /**
   * The piece from index {@code start} to the end.
   *
   * @since 1.1
   */
  public Line slice(int start) {
    return slice(start, text.length());
  }

  /**
   * The pieces between runs of spaces and tabs: "a b" has the words a and b.
   *
   * @since 1.1
   */
  public List<Line> words() {
    List<Line> words = new ArrayList<>();
    for (int start = 0, end; start < text.length(); start = end + 1) {
      end = start;
      while (end < text.length() && text.charAt(end) != ' ' && text.charAt(end) != '\t') {
        end++;
      }
      if (end > start) {
        words.add(slice(start, end));
      }
    }
    return words;
  }

  /**
   * The whole text as an integer.
   *
   * @throws BadInputException if it is none, or does not fit an int
   * @since 1.1
   */
  public int toInt() {
    return toInt(Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /**
   * The {@link #fields} of a template as integers from {@code min} to {@code max}: "2x3" gives 2
   * and 3 for "{}x{}". Spaces before a number are ignored.
   *
   * @throws BadInputException if the text has another form, or a number is out of range
   * @since 1.1
   */
  public int[] ints(String template, int min, int max) {
    List<Line> fields = fields(template);
    int[] numbers = new int[fields.size()];
    for (int i = 0; i < numbers.length; i++) {
      Line field = fields.get(i);
      numbers[i] = field.slice(field.length() - field.text.stripLeading().length()).toInt(min, max);
    }
    return numbers;
  }

  /**
   * Like {@link #integers()}, as ints.
   *
   * @throws BadInputException if one does not fit an int
   * @since 1.1
   */
  public int[] ints() {
    return Arrays.stream(integers())
        .mapToInt(
            number -> {
              if (number != (int) number) {
                throw error(number + " does not fit an int; use integers()");
              }
              return (int) number;
            })
        .toArray();
  }

  /**
   * Whether the text starts with a prefix.
   *
   * @since 1.1
   */
  public boolean startsWith(String prefix) {
    return text.startsWith(prefix);
  }

  /**
   * Whether another text occurs in this one.
   *
   * @since 1.1
   */
  public boolean contains(String piece) {
    return text.contains(piece);
  }

  @Override
  public int length() {
    return text.length();
  }

  @Override
  public char charAt(int index) {
    return text.charAt(index);
  }

  @Override
  public Line subSequence(int start, int end) {
    Objects.checkFromToIndex(start, end, text.length());
    return slice(start, end);
  }

  @Override
  public String toString() {
    return text;
  }

  private boolean isDigit(int index) {
    return index >= 0
        && index < text.length()
        && text.charAt(index) >= '0'
        && text.charAt(index) <= '9';
  }

  /** The text in quotes, with what a terminal would hide or obey spelled out. */
  private String quoted() {
    if (text.isEmpty()) {
      return "nothing";
    }
    StringBuilder quote = new StringBuilder("\"");
    text.codePoints()
        .limit(LONGEST_QUOTE)
        .forEach(
            c -> {
              boolean hidden =
                  Character.isISOControl(c)
                      || Character.getType(c) == Character.FORMAT
                      || (c != ' ' && Character.isSpaceChar(c));
              quote.append(hidden ? String.format("\\u%04x", c) : Character.toString(c));
            });
    return quote.append(text.length() > LONGEST_QUOTE ? "...\"" : "\"").toString();
  }
}
