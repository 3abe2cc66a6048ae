package aoc.internal.cli.fuzz;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.host.Terminal;
import aoc.internal.core.shrink.Duel;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.verdict.Phrases;
import aoc.internal.kit.Json;
import aoc.internal.kit.Table;
import aoc.internal.kit.Words;
import java.io.PrintWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;

/** A small input and what two engines made of it, without the answers that must stay hidden. */
record ShownDuel(Input input, Said suspect, Said reference) {
  private static final String HIDDEN =
      "hidden, as it is also the answer to your input; --reveal shows it";

  /** An engine's answer, or else in words why none is shown. */
  record Said(Engine engine, Optional<String> answer, String words) {
    static Said of(Engine engine, Attempt attempt, BiPredicate<Engine, String> hides) {
      return attempt.answer().filter(answer -> hides.test(engine, answer)).isPresent()
          ? new Said(engine, Optional.empty(), HIDDEN)
          : new Said(engine, attempt.answer(), attempt.text());
    }

    Json json() {
      Json json = Json.object().put("engine", engine.name()).put("answer", answer.orElse(null));
      return answer.isPresent() ? json : json.put("message", words);
    }
  }

  static ShownDuel of(
      Duel duel, Engine suspect, Engine reference, BiPredicate<Engine, String> hides) {
    return new ShownDuel(
        duel.input(),
        Said.of(suspect, duel.suspect(), hides),
        Said.of(reference, duel.reference(), hides));
  }

  /** The options that give an input's parameters, each after a space: " -P steps=4". */
  static String options(Input input) {
    return input.parameters().entrySet().stream()
        .map(each -> " -P " + Words.forShell(each.getKey() + "=" + each.getValue()))
        .collect(joining());
  }

  void print(PrintWriter out, Terminal terminal) {
    out.println();
    out.println(input.text());
    if (!input.parameters().isEmpty()) {
      out.println("with" + options(input) + "\n");
    }
    new Table()
        .row(suspect.engine().name(), terminal.styled("1", suspect.words()) + direction())
        .row(reference.engine().name(), terminal.styled("1", reference.words()))
        .print(out);
  }

  /** Both answers in a sentence. */
  String summary() {
    return "%s: %s%s; %s: %s"
        .formatted(
            suspect.engine().name(),
            suspect.words(),
            direction(),
            reference.engine().name(),
            reference.words());
  }

  Json addTo(Json json) {
    return json.put("input", input.text())
        .put("parameters", input.parameters())
        .put("answers", List.of(suspect.json(), reference.json()));
  }

  private String direction() {
    return Phrases.direction(suspect.words(), reference.words())
        .map(way -> " (" + way + ")")
        .orElse("");
  }
}
