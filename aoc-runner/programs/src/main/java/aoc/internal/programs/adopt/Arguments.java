package aoc.internal.programs.adopt;

import aoc.internal.programs.language.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Guesses the arguments that a program wants, from its code and the code that it imports. */
final class Arguments {
  private static final List<String> USUAL =
      List.of(
          "{day}",
          "{year} {day}",
          "{day} {part}",
          "{year} {day} {part}",
          "{dd}",
          "{year} {dd}",
          "{dd} {part}",
          "{day} {year}",
          "day{day}",
          "day{dd}",
          "{day} {input}",
          "{day} {part} {input}");

  private Arguments() {}

  /** For a launcher, which serves all days. The last guess is that it takes none. */
  static List<List<String>> ofLauncher(Language language, String code) {
    List<String> forms = new ArrayList<>();
    if (language.looks().readsArguments(code)) {
      String day = option(code, "day");
      if (!day.isEmpty()) {
        String year = option(code, "year");
        Collections.addAll(
            forms,
            year + day,
            year + day + option(code, "part"),
            year + day.replace("{day}", "{dd}"));
      }
      forms.addAll(USUAL);
    }
    return Stream.concat(
            forms.stream().distinct().map(Arguments::words), Stream.of(List.<String>of()))
        .toList();
  }

  /** For a day's own program, besides none at all. */
  static List<List<String>> ofDay(Language language, String code) {
    return !language.looks().readsArguments(code)
        ? List.of()
        : Stream.of(
                option(code, "part"), option(code, "input"), "{input}", "{part}", "{part} {input}")
            .filter(form -> !form.isEmpty())
            .map(Arguments::words)
            .toList();
  }

  /** Such as "--day {day} ", if the code has that option. Many libraries add the dashes. */
  private static String option(String code, String name) {
    String quoted = "(?s).*[\"']%s[\"'].*";
    String brief = "-" + name.charAt(0);
    boolean isLong =
        code.matches(quoted.formatted("(--?)?" + name))
            || code.matches("(?s).*\\blong\\b[^\\]]*]\\s*(pub )?" + name + ":.*");
    String option = code.matches(quoted.formatted(brief)) ? brief : isLong ? "--" + name : "";
    return option.isEmpty() ? "" : option + " {" + name + "} ";
  }

  private static List<String> words(String form) {
    return List.of(form.split(" "));
  }
}
