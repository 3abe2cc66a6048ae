package aoc.internal.programs;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a process printed, without colours, and how it ended.
 *
 * @param failure such as "exited with code 1"; empty if all went well
 */
public record Printed(List<String> out, List<String> err, String failure) {
  static final String TIMED_OUT = "ran out of time";

  private static final Pattern ERROR =
      Pattern.compile(
          "(?i)^(?!\\s*(except|raise|throw|catch)\\b).*(error|exception)(\\[\\w+]| \\[\\w+])?(:|$| in thread)|undefined reference|^panic:|\\.go:\\d+:\\d+: ");
  private static final Pattern NETWORK =
      Pattern.compile(
          "(?i)network is unreachable|connection refused|name resolution|getaddrinfo|UnknownHost|UnresolvedAddress|ConnectException|ENETUNREACH|ECONNREFUSED|urlopen error|fetch failed|dial (tcp|udp)");
  private static final int LONGEST_ERROR = 10_000;
  private static final int LONGEST_QUOTE = 200;

  public boolean succeeded() {
    return failure.isEmpty();
  }

  public boolean timedOut() {
    return failure.equals(TIMED_OUT);
  }

  public Stream<String> lines() {
    return Stream.concat(err.stream(), out.stream());
  }

  Printed map(UnaryOperator<String> change) {
    return new Printed(
        out.stream().map(change).toList(), err.stream().map(change).toList(), failure);
  }

  /** The line that most likely says what went wrong. */
  public Optional<String> complaint() {
    return panic()
        .or(
            () ->
                lines()
                    .filter(line -> line.length() < LONGEST_ERROR && ERROR.matcher(line).find())
                    // "TypeError: ..." says more than "There was an error".
                    .min(Comparator.comparing(line -> !line.contains(":"))))
        .or(() -> err.stream().filter(line -> !succeeded() && !line.isBlank()).findFirst())
        .map(String::strip)
        .map(line -> line.substring(0, Math.min(line.length(), LONGEST_QUOTE)));
  }

  /** The line that says that a connection failed. */
  public Optional<String> complaintOfNetwork() {
    return firstLineWith(NETWORK);
  }

  public Optional<String> firstLineWith(Pattern words) {
    return lines()
        .filter(line -> line.length() <= AnswerPattern.LONGEST_LINE && words.matcher(line).find())
        .map(String::strip)
        .findFirst();
  }

  /** Rust says where on one line, and what on the next; so does Cargo of a missing package. */
  private Optional<String> panic() {
    return IntStream.range(1, err.size())
        .filter(
            next ->
                err.get(next - 1)
                    .matches("thread .* panicked at .*:|error: no matching package found"))
        .mapToObj(
            next ->
                err.get(next - 1).replaceFirst("^thread .* panicked.*", "panicked")
                    + ": "
                    + err.get(next))
        .findFirst();
  }

  /**
   * The line of a source file at which it crashed, as " (day01.py:9)"; or nothing. Python lists the
   * innermost call last, and other languages first.
   */
  public String placeIn(String file) {
    String name = file.substring(file.lastIndexOf('/') + 1);
    Pattern place = Pattern.compile(Pattern.quote(name) + "(?:\", line |:)(\\d{1,6})\\b");
    return err.stream()
        .flatMap(line -> place.matcher(line).results())
        .filter(found -> !name.isEmpty())
        .reduce((first, later) -> name.endsWith(".py") ? later : first)
        .map(found -> " (" + name + ":" + found.group(1) + ")")
        .orElse("");
  }

  /** The failure, with the program's own words for it. */
  public String story() {
    return failure + complaint().map(line -> ": " + line).orElse("");
  }
}
