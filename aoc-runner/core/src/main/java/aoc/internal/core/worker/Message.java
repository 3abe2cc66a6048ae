package aoc.internal.core.worker;

import static java.util.stream.Collectors.joining;

import aoc.api.Input;
import aoc.api.Parameter;
import aoc.api.Part;
import aoc.api.PuzzleId;
import aoc.internal.core.catalog.Engine;
import aoc.internal.core.catalog.Origin;
import aoc.internal.core.catalog.Problem;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.kit.choices.Draw;
import aoc.internal.kit.choices.Drawn;
import aoc.internal.store.Sample;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What a parent and its worker say to each other: a kind, and a sequence of texts. */
final class Message {
  /** The kinds, with their fields. */
  enum Kind {
    /** To the worker: puzzle, engine, part, input, nanoseconds to repeat it for. */
    RUN,
    /** To the worker, and its reply: see {@link WorkerGenerators}. */
    GENERATE,
    GENERATED,
    /** To the worker: load the catalog. */
    LOAD,
    /** Plugin, class: that class's code is about to run. */
    ENTER,
    /** The code of the last ENTER has returned. */
    LEAVE,
    PROBLEM,
    ENGINE,
    /** All engines and problems are sent. */
    READY,
    /** Done, total. */
    PROGRESS,
    STATUS,
    /** A program is being built, so its clock stops. */
    BUILDING,
    /** The build has ended, and the clock starts afresh. */
    BUILT,
    /** Whether the attempt left threads running, and the attempt. */
    ATTEMPT,
    /** To the worker: where is the solver now? The reply has a place on each line. */
    WHERE,
    /** Something called System.exit. */
    EXITING
  }

  final Kind kind;
  final Deque<String> fields = new ArrayDeque<>();

  Message(Kind kind) {
    this.kind = kind;
  }

  static Message of(Attempt attempt, boolean leftThreads) {
    return new Message(Kind.ATTEMPT)
        .add(
            leftThreads,
            attempt.kind(),
            attempt.text(),
            attempt.nanos(),
            attempt.trace(),
            attempt.gist());
  }

  Message add(Object... values) {
    for (Object value : values) {
      fields.add(value instanceof Enum<?> constant ? constant.name() : String.valueOf(value));
    }
    return this;
  }

  String text() {
    return fields.remove();
  }

  int integer() {
    return Integer.parseInt(text());
  }

  long longInteger() {
    return Long.parseLong(text());
  }

  double real() {
    return Double.parseDouble(text());
  }

  boolean flag() {
    return Boolean.parseBoolean(text());
  }

  Message put(PuzzleId puzzle) {
    return add(puzzle.year(), puzzle.day());
  }

  Message put(Input input) {
    add(input.text(), input.parameters().size());
    input.parameters().forEach((name, value) -> add(name, value));
    return this;
  }

  Message put(Draw record) {
    return add(LongStream.of(record.flattened()).mapToObj(Long::toString).collect(joining(" ")));
  }

  Message put(Drawn<String> drawn) {
    return put(Generators.inputOf(drawn)).add(drawn.size()).put(drawn.record());
  }

  Message put(Problem problem) {
    add(problem.plugin(), problem.summary(), problem.puzzle().isPresent() ? 1 : 0);
    problem.puzzle().ifPresent(this::put);
    return add(problem.detail());
  }

  Message put(Engine engine) {
    put(engine.puzzle())
        .add(
            engine.name(),
            engine.plugin(),
            engine.origin(),
            engine.preference(),
            engine.independent());
    add(engine.parameters().size());
    engine
        .parameters()
        .forEach(
            each ->
                add(
                    each.name(),
                    each.defaultValue(),
                    each.description(),
                    each.defaultValue(Part.TWO)));
    add(engine.examples().size());
    for (Sample example : engine.examples()) {
      add(example.name()).put(example.input()).add(example.answers().size());
      example.answers().forEach((part, answer) -> add(part, answer));
    }
    return this;
  }

  PuzzleId puzzle() {
    return new PuzzleId(integer(), integer());
  }

  Input input() {
    return Input.of(text()).withParameters(map(this::text));
  }

  Draw draw() {
    return Draw.of(Stream.of(text().split(" ")).mapToLong(Long::parseLong).toArray());
  }

  Drawn<String> drawn() {
    return new Drawn<>(text(), map(this::text), real(), draw());
  }

  boolean leftThreads() {
    return kind == Kind.ATTEMPT && Boolean.parseBoolean(fields.getFirst());
  }

  Attempt attempt() {
    fields.remove();
    return new Attempt(Attempt.Kind.valueOf(text()), text(), longInteger(), text(), text());
  }

  Problem problem() {
    return new Problem(text(), text(), list(this::puzzle).stream().findFirst(), text());
  }

  Engine engine() {
    return new Engine(
        puzzle(),
        text(),
        text(),
        Origin.valueOf(text()),
        integer(),
        flag(),
        list(() -> Parameter.of(text(), text(), text()).inPart2(text())),
        list(() -> new Sample(text(), input(), map(() -> Part.valueOf(text())))));
  }

  private <T> List<T> list(Supplier<T> item) {
    return Stream.generate(item).limit(integer()).toList();
  }

  private <K> Map<K, String> map(Supplier<K> key) {
    Map<K, String> map = new LinkedHashMap<>();
    for (int left = integer(); left > 0; left--) {
      map.put(key.get(), text());
    }
    return map;
  }
}
