package aoc.toolkit;

import aoc.api.Input;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/** The results of {@link Day#shared} for the latest input. */
final class SharedWork {
  private record Kept(String text, Map<String, String> parameters, Object result) {}

  private final Map<Integer, Kept> byPiece = new ConcurrentHashMap<>();

  @SuppressWarnings("unchecked") // A piece is always the same function, so its result has one type.
  <T> T result(int piece, Input input, Function<Input, T> work) {
    Kept kept = byPiece.get(piece);
    if (kept == null
        || !kept.text().equals(input.text())
        || !kept.parameters().equals(input.parameters())) {
      kept = new Kept(input.text(), input.parameters(), work.apply(input));
      byPiece.put(piece, kept);
    }
    return (T) kept.result();
  }
}
