package aoc.internal.core.worker;

import aoc.api.Input;
import aoc.api.Progress;
import aoc.api.PuzzleId;
import aoc.internal.core.generate.GeneratorException;
import aoc.internal.core.generate.Generators;
import aoc.internal.core.verdict.Attempt;
import aoc.internal.core.worker.Message.Kind;
import aoc.internal.kit.choices.Draw;
import aoc.internal.kit.choices.Drawn;
import java.util.Optional;

/** The generators of a worker: how the parent asks for an input, and how the worker answers. */
record WorkerGenerators(WorkerRunner worker) implements Generators {
  private enum Wish {
    HAS,
    INPUT,
    RECORDED,
    REPLAYED
  }

  @Override
  public boolean has(PuzzleId puzzle) {
    return ask(puzzle, request(Wish.HAS, puzzle)).flag();
  }

  @Override
  public Input input(PuzzleId puzzle, long seed, double size) {
    return ask(puzzle, request(Wish.INPUT, puzzle).add(seed, size)).input();
  }

  @Override
  public Drawn<String> recorded(PuzzleId puzzle, long seed, double size) {
    return ask(puzzle, request(Wish.RECORDED, puzzle).add(seed, size)).drawn();
  }

  @Override
  public Optional<Drawn<String>> replayed(PuzzleId puzzle, Draw record, double size) {
    Message reply = ask(puzzle, request(Wish.REPLAYED, puzzle).put(record).add(size));
    return reply.fields.isEmpty() ? Optional.empty() : Optional.of(reply.drawn());
  }

  /** The worker's side. */
  static Message answer(Message request, Generators generators) {
    Wish wish = Wish.valueOf(request.text());
    PuzzleId puzzle = request.puzzle();
    Message reply = new Message(Kind.GENERATED);
    try {
      return switch (wish) {
        case HAS -> reply.add(generators.has(puzzle));
        case INPUT -> reply.put(generators.input(puzzle, request.longInteger(), request.real()));
        case RECORDED ->
            reply.put(generators.recorded(puzzle, request.longInteger(), request.real()));
        case REPLAYED ->
            generators
                .replayed(puzzle, request.draw(), request.real())
                .map(reply::put)
                .orElse(reply);
      };
    } catch (GeneratorException e) {
      return Message.of(new Attempt(Attempt.Kind.CRASHED, e.why(), 0), /* leftThreads= */ false);
    }
  }

  private static Message request(Wish wish, PuzzleId puzzle) {
    return new Message(Kind.GENERATE).add(wish).put(puzzle);
  }

  private Message ask(PuzzleId puzzle, Message request) {
    Message reply = worker.ask(request, Optional.empty(), Progress.NONE);
    if (reply.kind == Kind.ATTEMPT) {
      throw new GeneratorException(puzzle, reply.attempt().text());
    }
    return reply;
  }
}
