package aoc.api;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * A puzzle input, with the parameters of this run. Immutable.
 *
 * <p>The text is canonical, however the file was saved: no byte-order mark, LF line ends, no empty
 * lines at the end, and one final newline. Spaces stay as they are, unless you ask for {@link
 * #trimmed()}. The helpers parse afresh on every call, and their errors name the line and column.
 *
 * @since 1.0
 */
public final class Input {
  /** The largest file that is read: 16 MiB. */
  public static final int MAX_BYTES = 16 << 20;

  private final String text;
  private final Margin margin;
  private final Map<String, String> parameters;
  private final Progress progress;

  private Input(String text, Margin margin, Map<String, String> parameters, Progress progress) {
    this.text = text;
    this.margin = margin;
    this.parameters = parameters;
    this.progress = progress;
  }

  /** The input with this text, made canonical. */
  public static Input of(String text) {
    return new Input(CanonicalText.normalise(text), Margin.NONE, Map.of(), Progress.NONE);
  }

  /** This input with more parameters set. */
  public Input withParameters(Map<String, String> values) {
    Map<String, String> all = new TreeMap<>(parameters);
    all.putAll(values);
    return new Input(text, margin, Collections.unmodifiableMap(all), progress);
  }

  /** This input with somewhere to report progress. */
  public Input withProgress(Progress progress) {
    return new Input(text, margin, parameters, progress);
  }

  /**
   * This input without the white space that an editor or a paste may have added: spaces and tabs at
   * the ends of lines, blank lines at the start and the end, and an indent that all lines share. A
   * no-break space, as copied from a web page, becomes a plain one. Errors still name the line and
   * column in the file. Do not use it where spaces are data, as in a map whose empty cells are
   * spaces.
   *
   * <pre>{@code
   * Input.of("\n  a \n    b\n  \n").trimmed().text()  // "a\n  b\n", and "a" is at line 2, column 3
   * }</pre>
   *
   * @since 1.1
   */
  public Input trimmed() {
    String plain = text.replace('\u00a0', ' ');
    if (!Margin.mayBeIn(plain)) {
      return new Input(plain, margin, parameters, progress);
    }
    Margin cut = Margin.of(plain);
    return new Input(cut.removeFrom(plain), margin.plus(cut), parameters, progress);
  }

  /** The canonical text. */
  public String text() {
    return text;
  }

  /** Every line, without its line end. */
  public List<Line> lines() {
    List<Line> lines = new ArrayList<>();
    for (int start = 0; start < text.length(); ) {
      int end = text.indexOf('\n', start);
      lines.add(margin.place(text.substring(start, end), lines.size()));
      start = end + 1;
    }
    return lines;
  }

  /**
   * The lines, of which there must be exactly {@code count}.
   *
   * @throws BadInputException if there are more or fewer
   */
  public List<Line> lines(int count) {
    List<Line> lines = lines();
    return exactly(
        count,
        "line",
        lines,
        lines.size() > count ? lines.get(count).number() : lastLineNumber(lines));
  }

  /**
   * The paragraphs, of which there must be exactly {@code count}.
   *
   * @throws BadInputException if there are more or fewer
   */
  public List<List<Line>> paragraphs(int count) {
    List<List<Line>> paragraphs = paragraphs();
    if (paragraphs.size() == count) {
      return paragraphs;
    }
    return exactly(
        count,
        "paragraph",
        paragraphs,
        paragraphs.size() > count
            ? paragraphs.get(count).get(0).number()
            : lastLineNumber(lines()));
  }

  /** The runs of lines between empty lines. */
  public List<List<Line>> paragraphs() {
    List<List<Line>> paragraphs = new ArrayList<>();
    boolean open = false;
    for (Line line : lines()) {
      if (line.text().isEmpty()) {
        open = false;
        continue;
      }
      if (!open) {
        paragraphs.add(new ArrayList<>());
        open = true;
      }
      paragraphs.get(paragraphs.size() - 1).add(line);
    }
    return paragraphs;
  }

  /**
   * Every integer in the text, whatever lies between them. See {@link Line#integers()}.
   *
   * @throws BadInputException if one does not fit in 64 bits
   */
  public long[] integers() {
    return lines().stream().flatMapToLong(line -> Arrays.stream(line.integers())).toArray();
  }

  /**
   * Like {@link #integers()}, as ints.
   *
   * @throws BadInputException if one does not fit an int
   * @since 2.0
   */
  public int[] ints() {
    return lines().stream().flatMapToInt(line -> Arrays.stream(line.ints())).toArray();
  }

  /**
   * The text as a rectangle that holds only the given characters.
   *
   * @throws BadInputException if the text is empty, is no rectangle, or holds another character
   */
  public Grid grid(String alphabet) {
    return Grid.of(lines(), alphabet);
  }

  /** The parameters that were set for this run, by name. */
  public Map<String, String> parameters() {
    return parameters;
  }

  /** A parameter's value in this run. */
  public String get(Parameter parameter) {
    return parameters.getOrDefault(parameter.name(), parameter.defaultValue());
  }

  /**
   * A parameter's value in this run, which must be an integer from {@code min} to {@code max}.
   *
   * @throws BadInputException if it is not
   */
  public int getInt(Parameter parameter, int min, int max) {
    return (int) getLong(parameter, min, max);
  }

  /** Where a slow solver says how far it is. */
  public Progress progress() {
    return progress;
  }

  private static int lastLineNumber(List<Line> lines) {
    return lines.isEmpty() ? 0 : lines.get(lines.size() - 1).number();
  }

  /**
   * Every line as a string, without its line end.
   *
   * @since 1.1
   */
  public List<String> strings() {
    List<String> strings = new ArrayList<>();
    lines().forEach(line -> strings.add(line.text()));
    return strings;
  }

  /**
   * The only line.
   *
   * @throws BadInputException if there are more, or none
   * @since 1.1
   */
  public Line line() {
    return lines(1).get(0);
  }

  /**
   * The text as a rectangle of any characters. For one that can change, see {@code
   * aoc.toolkit.CharGrid}.
   *
   * @throws BadInputException if the rows differ in length
   * @since 1.1
   */
  public Grid grid() {
    StringBuilder alphabet = new StringBuilder();
    text.chars().distinct().forEach(c -> alphabet.append((char) c));
    return grid(alphabet.toString());
  }

  /**
   * A parameter's value in this run, as an integer.
   *
   * @throws BadInputException if it is none
   * @since 1.1
   */
  public int getInt(Parameter parameter) {
    return getInt(parameter, Integer.MIN_VALUE, Integer.MAX_VALUE);
  }

  /**
   * A parameter's value in this run, as an integer from {@code min} to {@code max}.
   *
   * @throws BadInputException if it is none, or out of range
   * @since 1.1
   */
  public long getLong(Parameter parameter, long min, long max) {
    try {
      return new Line(get(parameter), 0, 0).toLong(min, max);
    } catch (BadInputException e) {
      throw e.in("parameter " + parameter.name());
    }
  }

  /**
   * This input as one part sees it: a parameter that has another default in that part, and is not
   * set, is set to it. The runner does this before it calls a solver.
   *
   * @since 1.1
   */
  public Input forPart(Part part, List<Parameter> declared) {
    Input input = this;
    for (Parameter each : declared) {
      if (!each.defaultValue(part).equals(each.defaultValue())
          && !parameters.containsKey(each.name())) {
        input = input.withParameters(Map.of(each.name(), each.defaultValue(part)));
      }
    }
    return input;
  }

  private static <T> List<T> exactly(int count, String noun, List<T> items, int line) {
    if (items.size() != count) {
      throw new BadInputException(
          "expected "
              + count
              + " "
              + noun
              + (count == 1 ? "" : "s")
              + ", but found "
              + items.size(),
          line,
          0);
    }
    return items;
  }
}
